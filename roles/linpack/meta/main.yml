galaxy_info:
  standalone: false
  description: The benchmark linpack
  galaxy_tags: [benchmark]
