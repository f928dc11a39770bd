galaxy_info:
  standalone: false
  description: The benchmark density
  galaxy_tags: [benchmark]
