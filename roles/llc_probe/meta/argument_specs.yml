# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The speed of reads through the last-level cache
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      llc_probe_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`'
        type: list
        elements: str
        default:
          - '10'
      llc_probe_size:
        description:
          - The size of the buffer, or auto for that of one last-level cache.
          - 'Default: `auto`'
        type: list
        elements: str
        default:
          - auto
      llc_probe_orders:
        description:
          - 'The order of the reads: sequence goes through the buffer in order, and chase follows one random cycle.'
          - 'Default: `sequence, chase`; smoke `sequence`'
        type: list
        elements: str
        choices:
          - sequence
          - chase
        default:
          - sequence
          - chase
