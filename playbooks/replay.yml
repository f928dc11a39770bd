- name: Repeat a packed experiment
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.replay, isobench.testbed.campaign]
