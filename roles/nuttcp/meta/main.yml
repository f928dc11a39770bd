galaxy_info:
  standalone: false
  description: The benchmark nuttcp
  galaxy_tags: [benchmark]
