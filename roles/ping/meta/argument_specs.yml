argument_specs:
  settings:
    short_description: The settings of ping
    options:
      ping_count: {type: raw, description: Packets}
      ping_interval: {type: raw, description: Seconds}
      ping_size: {type: raw, description: Bytes of payload}
