# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: CPU speed in a search for primes
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      sysbench_cpu_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`'
        type: list
        elements: int
        default:
          - 10
      sysbench_cpu_threads:
        description:
          - The number of threads, or auto for one on each vCPU.
          - 'Default: `1`'
        type: list
        elements: str
        default:
          - '1'
      sysbench_cpu_max_prime:
        description:
          - The number up to which each event searches for primes.
          - 'Default: `20000`'
        type: list
        elements: int
        default:
          - 20000
