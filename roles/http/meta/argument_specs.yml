# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: Throughput and latency of nginx under wrk
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      http_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`; paper `30`'
        type: list
        elements: int
        default:
          - 10
      http_connections:
        description:
          - The number of connections.
          - 'Default: `1, 16, 64`; smoke `4`'
        type: list
        elements: int
        default:
          - 1
          - 16
          - 64
      http_rate:
        description:
          - The requests a second that are sent whatever the server does, or 0 for a closed loop.
          - 'Default: `0`'
        type: list
        elements: int
        default:
          - 0
      http_size:
        description:
          - The size of the file that is served.
          - 'Default: `4k`'
        type: list
        elements: str
        default:
          - 4k
      http_workers:
        description:
          - The number of nginx's workers, or auto for one on each vCPU.
          - 'Default: `auto`'
        type: list
        elements: str
        default:
          - auto
