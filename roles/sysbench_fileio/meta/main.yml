galaxy_info:
  standalone: false
  description: The benchmark sysbench_fileio
  galaxy_tags: [benchmark]
