galaxy_info:
  standalone: false
  description: The benchmark ping
  galaxy_tags: [benchmark]
