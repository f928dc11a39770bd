- name: Measure the round trip from the sandbox to its peer
  hosts: all:!peers
  roles: [ping, campaign]
