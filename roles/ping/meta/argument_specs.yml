# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The round-trip time of ICMP packets
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      ping_count:
        description:
          - The number of packets.
          - 'Default: `100`; smoke `10`; paper `10`'
        type: list
        elements: int
        default:
          - 100
      ping_interval:
        description:
          - The seconds between two packets.
          - 'Default: `0.1`; smoke `0.05`; paper `1`'
        type: list
        elements: str
        default:
          - '0.1'
      ping_size:
        description:
          - The bytes of payload in each packet.
          - 'Default: `56`'
        type: list
        elements: int
        default:
          - 56
