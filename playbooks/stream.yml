- name: Measure memory bandwidth with STREAM
  hosts: all:!peers
  roles: [stream, campaign]
