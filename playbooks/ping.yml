- name: Measure the round trip from the sandbox to its peer
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.ping, isobench.testbed.campaign]
