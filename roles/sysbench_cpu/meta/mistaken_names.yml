meant:
  sysbench_cpu_runtime: [sysbench_cpu_time, sysbench_cpu_duration, sysbench_cpu_seconds, sysbench_cpu_max_time]
  sysbench_cpu_threads: [sysbench_cpu_num_threads]
  sysbench_cpu_max_prime: [sysbench_cpu_cpu_max_prime, sysbench_cpu_primes]
fixed: [sysbench_cpu_events, sysbench_cpu_rate]
