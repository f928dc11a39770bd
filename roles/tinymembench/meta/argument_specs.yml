argument_specs:
  settings:
    short_description: tinymembench has no settings
    options: {}
