- name: Save a sandbox, and restore it
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.snapshot, isobench.testbed.campaign]
