# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: Throughput and latency of Redis
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      redis_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`; paper `30`'
        type: list
        elements: int
        default:
          - 10
      redis_clients:
        description:
          - The number of connections.
          - 'Default: `1, 10, 50`; smoke `4`; paper `1, 5, 10, 20, 50, 100, 150`'
        type: list
        elements: int
        default:
          - 1
          - 10
          - 50
      redis_pipeline:
        description:
          - The number of commands in flight on each connection.
          - 'Default: `1`; paper `10`'
        type: list
        elements: int
        default:
          - 1
      redis_get_share:
        description:
          - The percentage of GET commands. The rest are SET.
          - 'Default: `50`'
        type: list
        elements: int
        default:
          - 50
      redis_keys:
        description:
          - The number of keys that are loaded.
          - 'Default: `100000`; smoke `10000`; paper `10000000`'
        type: list
        elements: int
        default:
          - 100000
      redis_value_size:
        description:
          - The bytes in each value.
          - 'Default: `50`'
        type: list
        elements: str
        default:
          - '50'
      redis_rate:
        description:
          - The commands a second that are sent whatever the server does, or 0 for a closed loop.
          - 'Default: `0`'
        type: list
        elements: int
        default:
          - 0
