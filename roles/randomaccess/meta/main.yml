galaxy_info:
  standalone: false
  description: The benchmark randomaccess
  galaxy_tags: [benchmark]
