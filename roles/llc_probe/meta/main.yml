galaxy_info:
  standalone: false
  description: The benchmark llc_probe
  galaxy_tags: [benchmark]
