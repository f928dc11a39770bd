argument_specs:
  settings:
    short_description: The settings of nuttcp
    options:
      nuttcp_runtime: {type: raw, description: Seconds}
      nuttcp_directions: {type: raw, description: '`in` to the sandbox, or `out`'}
      nuttcp_streams: {type: raw, description: TCP connections}
      nuttcp_socket_buffer:
        type: raw
        description: >-
          A size, or `auto` for the kernel's own tuning
      nuttcp_mtu: {type: raw, description: Bytes}
