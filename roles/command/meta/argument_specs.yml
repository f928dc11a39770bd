argument_specs:
  settings:
    short_description: The settings of command
    options:
      command_line: {type: raw, description: 'Split into words as a shell would, but not run by one'}
      command_packages: {type: raw, description: Debian packages that it needs}
      command_network: {type: raw, description: 'Gives the sandbox a [network](platforms.md#network)'}
