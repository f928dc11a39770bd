- name: Measure TCP throughput with nuttcp
  hosts: all:!peers
  roles: [nuttcp, campaign]
