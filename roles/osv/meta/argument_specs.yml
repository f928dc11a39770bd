argument_specs:
  main:
    short_description: Install OSv, its agent and its hypervisor, as pinned
    options:
      provision_survey: {type: dict, required: true, description: What the provision role found to be missing.}
