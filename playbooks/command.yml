- name: Time a command
  hosts: all:!peers
  roles: [command, campaign]
