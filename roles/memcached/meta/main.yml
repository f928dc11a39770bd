galaxy_info:
  standalone: false
  description: The benchmark memcached
  galaxy_tags: [benchmark]
