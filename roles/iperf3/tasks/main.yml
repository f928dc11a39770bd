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
  when: not iperf3_loopback | bool

- name: Declare iperf3 over loopback
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: iperf3
      parser: iperf3
      packages: [iperf3]
      uses: [fork]
      settings:
        loopback:
          description: >-
            True runs the client in the sandbox too, over its loopback device. Directions, buffers and the MTU then play
            no part.
          type: switch
        runtime: {type: integer}
        streams: {each: streams, type: integer, most: 128}
      case: loopback-s{streams}
      duration: "{runtime}"
      # Without one, native would listen on the node's own loopback device.
      network: true
      command:
        - bash
        - -ec
        - >-
          exec 3< <(iperf3 --server --one-off --bind 127.0.0.1 --interval 0 --forceflush);
          while read -r line && [[ $line != *listening* ]]; do :; done <&3;
          iperf3 --client 127.0.0.1 --json --interval 0 --time {runtime} --parallel {streams};
          wait $!
  when: iperf3_loopback | bool
