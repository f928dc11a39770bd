galaxy_info:
  standalone: false
  description: The benchmark sysbench_memory
  galaxy_tags: [benchmark]
