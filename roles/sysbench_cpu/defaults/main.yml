sysbench_cpu_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10) }}"
sysbench_cpu_threads: 1
sysbench_cpu_max_prime: 20000
