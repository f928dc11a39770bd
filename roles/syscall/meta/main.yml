galaxy_info:
  standalone: false
  description: The benchmark syscall
  galaxy_tags: [benchmark]
