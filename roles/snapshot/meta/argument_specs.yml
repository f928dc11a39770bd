# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The time to save a sandbox and to restore it, and the size of its snapshot
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      snapshot_data:
        description:
          - How much random data the sandbox holds in memory when it is saved, or idle for none.
          - 'Default: `idle, 128MiB`; smoke `16MiB`'
        type: list
        elements: str
        default:
          - idle
          - 128MiB
      snapshot_cold:
        description:
          - Whether the node's page cache is emptied before the restore.
          - 'Default: `false`'
        type: list
        elements: bool
        default:
          - false
      snapshot_kernel:
        description:
          - The kernel that Linux guests boot, minimal or general.
          - 'Default: As for `startup_kernel`'
        type: list
        elements: str
        choices:
          - minimal
          - general
