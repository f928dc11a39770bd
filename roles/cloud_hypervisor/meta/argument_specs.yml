argument_specs:
  main:
    short_description: Install Cloud Hypervisor, as pinned
    description: >-
      Follows pin_set and pin_overrides. On its own, it prints where the programs are, and adds their paths to the
      variable isobench_programs.
