- name: Measure TCP throughput with iperf3
  hosts: all:!peers
  roles: [iperf3, campaign]
