- name: Measure memory bandwidth with STREAM
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.stream, isobench.testbed.campaign]
