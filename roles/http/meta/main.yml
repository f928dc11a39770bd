galaxy_info:
  standalone: false
  description: The benchmark http
  galaxy_tags: [benchmark]
