meant:
  sysbench_memory_runtime:
    [sysbench_memory_time, sysbench_memory_duration, sysbench_memory_seconds, sysbench_memory_max_time]
  sysbench_memory_threads: [sysbench_memory_num_threads]
  sysbench_memory_operations: [sysbench_memory_oper, sysbench_memory_memory_oper]
  sysbench_memory_accesses: [sysbench_memory_access_mode, sysbench_memory_memory_access_mode]
  sysbench_memory_scope: [sysbench_memory_memory_scope]
  sysbench_memory_block_sizes: [sysbench_memory_memory_block_size, sysbench_memory_bs]
fixed:
  [sysbench_memory_total_size, sysbench_memory_memory_total_size, sysbench_memory_hugetlb, sysbench_memory_events,
   sysbench_memory_rate]
