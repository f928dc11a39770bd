galaxy_info:
  standalone: false
  description: The benchmark netperf
  galaxy_tags: [benchmark]
