- name: Score how well each platform keeps two tenants apart
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.isolation, isobench.testbed.campaign]
