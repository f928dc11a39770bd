galaxy_info:
  standalone: false
  description: The benchmark sysbench_cpu
  galaxy_tags: [benchmark]
