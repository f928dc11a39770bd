galaxy_info:
  standalone: false
  description: The benchmark file_io
  galaxy_tags: [benchmark]
