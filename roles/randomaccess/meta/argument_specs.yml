argument_specs:
  settings:
    short_description: The settings of randomaccess
    options:
      randomaccess_size: {type: raw, description: Of all processes' tables together}
      randomaccess_processes: {type: raw, description: 'A number, or `auto`'}
