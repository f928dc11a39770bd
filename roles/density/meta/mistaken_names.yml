meant:
  density_count: [density_sandboxes, density_instances, density_max]
