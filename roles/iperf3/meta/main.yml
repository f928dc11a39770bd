galaxy_info:
  standalone: false
  description: The benchmark iperf3
  galaxy_tags: [benchmark]
