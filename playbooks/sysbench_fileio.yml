- name: Measure file I/O with sysbench
  hosts: all:!peers
  roles: [sysbench_fileio, campaign]
