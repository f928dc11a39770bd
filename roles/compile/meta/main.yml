galaxy_info:
  standalone: false
  description: The benchmark compile
  galaxy_tags: [benchmark]
