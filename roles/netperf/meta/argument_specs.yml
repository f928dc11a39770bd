# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: The latency of requests and responses over TCP and UDP
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      netperf_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`; paper `15`'
        type: list
        elements: int
        default:
          - 10
      netperf_tests:
        description:
          - 'The test: TCP_RR or UDP_RR.'
          - 'Default: `TCP_RR, UDP_RR`; smoke `TCP_RR`'
        type: list
        elements: str
        choices:
          - TCP_RR
          - UDP_RR
        default:
          - TCP_RR
          - UDP_RR
      netperf_request_size:
        description:
          - The bytes in each request.
          - 'Default: `100`'
        type: list
        elements: str
        default:
          - '100'
      netperf_response_size:
        description:
          - The bytes in each response.
          - 'Default: `200`'
        type: list
        elements: str
        default:
          - '200'
