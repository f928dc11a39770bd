- name: Measure Redis under a mix of GET and SET
  hosts: all:!peers
  roles: [redis, campaign]
