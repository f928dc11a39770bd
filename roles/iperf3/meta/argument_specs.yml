# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: TCP throughput
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      iperf3_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`; paper `15`'
        type: list
        elements: int
        default:
          - 10
      iperf3_directions:
        description:
          - 'The direction of the data: in is towards the sandbox, and out is from it.'
          - 'Default: `in, out`; smoke `in`'
        type: list
        elements: str
        choices:
          - in
          - out
        default:
          - in
          - out
      iperf3_streams:
        description:
          - The number of TCP connections.
          - 'Default: `1`'
        type: list
        elements: int
        default:
          - 1
      iperf3_socket_buffer:
        description:
          - The size of the socket buffers, or auto to leave it to the kernel.
          - 'Default: `auto`'
        type: list
        elements: str
        default:
          - auto
      iperf3_mtu:
        description:
          - The MTU of the sandbox's network, in bytes.
          - 'Default: `1500`'
        type: list
        elements: int
        default:
          - 1500
      iperf3_loopback:
        description:
          - True runs the client in the sandbox too, over its loopback device. Directions, buffers and the MTU then
            play no part.
          - 'Default: `false`'
        type: list
        elements: bool
        default:
          - false
