- name: Measure floating-point speed with LINPACK
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.linpack, isobench.testbed.campaign]
