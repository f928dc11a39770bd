- name: Measure block I/O
  hosts: all:!peers
  roles: [fio, campaign]
