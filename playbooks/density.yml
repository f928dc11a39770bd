- name: Start idle sandboxes until there are enough, or memory runs short
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.density, isobench.testbed.campaign]
