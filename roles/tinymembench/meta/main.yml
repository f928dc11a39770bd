galaxy_info:
  standalone: false
  description: The benchmark tinymembench
  galaxy_tags: [benchmark]
