galaxy_info:
  standalone: false
  description: The benchmark fio
  galaxy_tags: [benchmark]
