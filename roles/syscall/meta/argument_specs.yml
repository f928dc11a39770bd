# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The time of single system calls, of a context switch and of a process's start
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      syscall_seconds:
        description:
          - The time for which each of the eight operations is repeated.
          - 'Default: `1`; smoke `0.1`; paper `3`'
        type: list
        elements: str
        default:
          - '1'
