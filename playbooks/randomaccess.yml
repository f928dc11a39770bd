- name: Measure random memory updates
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.randomaccess, isobench.testbed.campaign]
