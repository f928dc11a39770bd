- name: Time the start of a sandbox, and weigh it
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.startup, isobench.testbed.campaign]
