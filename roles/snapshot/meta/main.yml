galaxy_info:
  standalone: false
  description: The benchmark snapshot
  galaxy_tags: [benchmark]
