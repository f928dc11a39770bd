argument_specs:
  settings:
    short_description: The settings of sysbench_cpu
    options:
      sysbench_cpu_runtime: {type: raw, description: Seconds}
      sysbench_cpu_threads: {type: raw, description: 'A number, or `auto`'}
      sysbench_cpu_max_prime: {type: raw, description: Where each search ends}
