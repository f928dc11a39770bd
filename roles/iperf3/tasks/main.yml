- name: Declare iperf3
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: iperf3
      description: TCP throughput
      parser: iperf3
      packages: [iperf3]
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
        options: "(['--reverse'] if direction == 'out' else []) + (['--window', socket_buffer] if socket_buffer else [])"
      case: tcp-{direction}-s{streams}
      duration: "{runtime}"
      mtu: "{mtu}"
      socket_buffer: "{socket_buffer}"
      per_byte: true
      server: iperf3 --server --version4 --interval 0
      ports: [5201]
      threads: "{streams}"
      command: iperf3 --client {server} --json --interval 0 --time {runtime} --parallel {streams} {options}
      record:
        congestion_control: '"sender_tcp_congestion":\s*"(\w+)"'
