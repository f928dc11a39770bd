meant:
  mysql_runtime: [mysql_time, mysql_duration, mysql_seconds]
  mysql_rows: [mysql_table_size]
  mysql_distribution: [mysql_rand_type]
  mysql_warm_up: [mysql_warmup_time]
  mysql_threads: [mysql_num_threads]
fixed: [mysql_events, mysql_percentile, mysql_range_size, mysql_point_selects]
