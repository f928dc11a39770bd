- name: Measure floating-point speed with LINPACK
  hosts: all:!peers
  roles: [linpack, campaign]
