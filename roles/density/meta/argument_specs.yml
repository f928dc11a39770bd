# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The memory and the start time of each further idle sandbox
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      density_count:
        description:
          - How many sandboxes each trial starts, up to 1,000, unless memory runs short first.
          - 'Default: `100`; smoke `5`; paper `1000`'
        type: list
        elements: int
        default:
          - 100
      density_memory:
        description:
          - The most memory that they may hold together, or all for as much as the node can spare.
          - 'Default: `all`'
        type: list
        elements: str
        default:
          - all
      density_kernel:
        description:
          - The kernel that Linux guests boot, minimal or general.
          - 'Default: As for `startup_kernel`'
        type: list
        elements: str
        choices:
          - minimal
          - general
