- name: Score how well each platform keeps two tenants apart
  hosts: all:!peers
  roles: [isolation, campaign]
