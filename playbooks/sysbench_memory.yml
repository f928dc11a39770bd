- name: Measure memory with sysbench
  hosts: all:!peers
  roles: [sysbench_memory, campaign]
