- name: Measure memory bandwidth and latency with tinymembench
  hosts: all:!peers
  roles: [tinymembench, campaign]
