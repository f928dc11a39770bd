galaxy_info:
  standalone: false
  description: The benchmark stream
  galaxy_tags: [benchmark]
