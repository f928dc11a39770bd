argument_specs:
  settings:
    short_description: The settings of startup
    options:
      startup_starts: {type: raw, description: In each trial}
      startup_concurrency: {type: raw, description: How many start at once}
      startup_cold: {type: raw, description: Whether the node's page cache is emptied ahead of each}
