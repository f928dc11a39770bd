# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The time and memory that a sandbox takes to start
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      startup_starts:
        description:
          - How often each trial starts its sandboxes.
          - 'Default: `10`; smoke `3`; paper `30`'
        type: list
        elements: int
        default:
          - 10
      startup_concurrency:
        description:
          - How many sandboxes start at once.
          - 'Default: `1, 10`; smoke `1`; paper `1, 10, 50`'
        type: list
        elements: int
        default:
          - 1
          - 10
      startup_cold:
        description:
          - Whether the node's page cache is emptied before each start.
          - 'Default: `false`'
        type: list
        elements: bool
        default:
          - false
      startup_kernel:
        description:
          - The kernel that Linux guests boot. minimal is built for fast starts, and general is that of the other
            benchmarks.
          - 'Default: `minimal`; `general` if `image_kernel_file` or `image_kernel_source` is set'
        type: list
        elements: str
        choices:
          - minimal
          - general
      startup_network:
        description:
          - Whether each sandbox starts with a network interface.
          - 'Default: `false`'
        type: list
        elements: bool
        default:
          - false
