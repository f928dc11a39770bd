galaxy_info:
  standalone: false
  description: The benchmark startup
  galaxy_tags: [benchmark]
