- name: Declare nuttcp
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: nuttcp
      description: TCP throughput
      parser: nuttcp
      packages: [nuttcp]
      uses: [fork]
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: integer
        directions:
          description: >-
            The direction of the data: in is towards the sandbox, and out is from it.
          each: direction
          type: choice
          choices: [in, out]
        streams:
          description: The number of TCP connections.
          each: streams
          type: integer
          most: 128
        socket_buffer:
          description: The size of the socket buffers, or auto to leave it to the kernel.
          type: size
          multiple: 1024
          zero: auto
        mtu:
          description: The MTU of the sandbox's network, in bytes.
          type: integer
          least: 576
          most: 65000
      derived:
        # With -F the client opens the data connections in both directions, as it must through NAT.
        options: "(['-r', '-F'] if direction == 'out' else []) + (['-w' ~ socket_buffer // 1024] if socket_buffer else [])"
        data_ports: range(5101, 5101 + streams) | list
      case: tcp-{direction}-s{streams}
      duration: "{runtime}"
      mtu: "{mtu}"
      socket_buffer: "{socket_buffer}"
      per_byte: true
      server: nuttcp -4 -S --nofork
      ports: [5000, "{data_ports}"]
      command: nuttcp -4 -fparse -T{runtime} -N{streams} {options} {server}
      fails_on: window_size_\d+_<_requested
