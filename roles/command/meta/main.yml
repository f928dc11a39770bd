galaxy_info:
  standalone: false
  description: The benchmark command
  galaxy_tags: [benchmark]
