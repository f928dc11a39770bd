galaxy_info:
  standalone: false
  description: The benchmark redis
  galaxy_tags: [benchmark]
