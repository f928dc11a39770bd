- name: Measure random memory updates
  hosts: all:!peers
  roles: [randomaccess, campaign]
