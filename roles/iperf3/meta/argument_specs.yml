argument_specs:
  settings:
    short_description: The settings of iperf3
    options:
      iperf3_runtime: {type: raw, description: Seconds}
      iperf3_directions: {type: raw, description: '`in` to the sandbox, or `out`'}
      iperf3_streams: {type: raw, description: TCP connections}
      iperf3_socket_buffer:
        type: raw
        description: >-
          A size, or `auto` for the kernel's own tuning
      iperf3_mtu: {type: raw, description: Bytes}
