argument_specs:
  main:
    short_description: Install LXC, as pinned
    options:
      provision_survey: {type: dict, required: true, description: What the provision role found to be missing.}
