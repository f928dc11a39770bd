argument_specs:
  settings:
    short_description: The settings of sysbench_memory
    options:
      sysbench_memory_runtime: {type: raw, description: Seconds}
      sysbench_memory_threads: {type: raw, description: 'A number, or `auto`'}
      sysbench_memory_operations: {type: raw, description: '`read` or `write`'}
      sysbench_memory_accesses: {type: raw, description: '`seq` or `rnd`'}
      sysbench_memory_block_sizes: {type: raw, description: The buffer that a thread goes over again and again}
      sysbench_memory_scope: {type: raw, description: '`local` is a buffer for each thread, and `global` one for all'}
