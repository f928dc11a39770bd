# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The time to map and touch memory
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      mmap_size:
        description:
          - The bytes that are mapped in all.
          - 'Default: `512MiB`; smoke `64MiB`; paper `1GiB`'
        type: list
        elements: str
        default:
          - 512MiB
      mmap_piece_sizes:
        description:
          - The bytes that each call maps.
          - 'Default: `4k, 16k, 64k, 256k, 1m`; smoke `64k`'
        type: list
        elements: str
        default:
          - 4k
          - 16k
          - 64k
          - 256k
          - 1m
      mmap_munmap:
        description:
          - Whether each piece is unmapped again.
          - 'Default: `true, false`; smoke `true`'
        type: list
        elements: bool
        default:
          - true
          - false
