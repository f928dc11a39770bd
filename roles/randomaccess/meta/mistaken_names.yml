meant:
  randomaccess_size: [randomaccess_table_size]
  randomaccess_processes: [randomaccess_np, randomaccess_threads]
