argument_specs:
  settings:
    short_description: The settings of stream
    options:
      stream_size: {type: raw, description: 'Of the three arrays together, or `auto`'}
      stream_processes: {type: raw, description: 'A number, or `auto`'}
