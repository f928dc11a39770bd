argument_specs:
  settings:
    short_description: The settings of llc_probe
    options:
      llc_probe_runtime: {type: raw, description: Seconds}
      llc_probe_size: {type: raw, description: Of the buffer. `auto` is one last-level cache.}
      llc_probe_orders: {type: raw, description: '`sequence` or `chase`'}
