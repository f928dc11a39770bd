- name: Time the start of a sandbox, and weigh it
  hosts: all:!peers
  roles: [startup, campaign]
