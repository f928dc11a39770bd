argument_specs:
  settings:
    short_description: The settings of mysql
    options:
      mysql_runtime: {type: raw, description: Seconds}
      mysql_tests: {type: raw, description: '`read_write` or `read_only`'}
      mysql_threads: {type: raw, description: The client's}
      mysql_tables: {type: raw, description: How many}
      mysql_rows: {type: raw, description: In each table}
      mysql_buffer_pool: {type: raw, description: InnoDB's}
      mysql_flush_log: {type: raw, description: '`innodb_flush_log_at_trx_commit`'}
      mysql_distribution: {type: raw, description: "Of the rows: `uniform`, `gaussian`, `pareto`, or sysbench's own `special`, which favours 1% of them"}
      mysql_warm_up: {type: raw, description: 'Seconds of the same transactions, untimed, after the load'}
      mysql_log_buffering: {type: raw, description: '`false` leaves it to the server, which chooses differently on each platform'}
      mysql_targets:
        type: raw
        description: >-
          `disk` is the test disk; `root` is the sandbox's own filesystem
