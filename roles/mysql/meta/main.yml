galaxy_info:
  standalone: false
  description: The benchmark mysql
  galaxy_tags: [benchmark]
