# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: Throughput and latency of memcached under YCSB
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      memcached_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `20`; smoke `2`; paper `60`'
        type: list
        elements: int
        default:
          - 20
      memcached_warm_up:
        description:
          - The seconds for which the same operations first run unmeasured, so that the client's JIT compiles them.
          - 'Default: `10`; smoke `2`'
        type: list
        elements: int
        default:
          - 10
      memcached_workloads:
        description:
          - 'The YCSB workload: a, b, c or f.'
          - 'Default: `a, b, c, f`; smoke `a`'
        type: list
        elements: str
        choices:
          - a
          - b
          - c
          - f
        default:
          - a
          - b
          - c
          - f
      memcached_clients:
        description:
          - The number of connections.
          - 'Default: `16`; smoke `2`'
        type: list
        elements: int
        default:
          - 16
      memcached_records:
        description:
          - The number of records, of 1 kB each.
          - 'Default: `100000`; smoke `2000`; paper `1000000`'
        type: list
        elements: int
        default:
          - 100000
      memcached_threads:
        description:
          - The number of the server's threads, or auto for one on each vCPU.
          - 'Default: `auto`'
        type: list
        elements: str
        default:
          - auto
      memcached_rate:
        description:
          - The operations a second that are sent whatever the server does, or 0 for a closed loop.
          - 'Default: `0`'
        type: list
        elements: int
        default:
          - 0
