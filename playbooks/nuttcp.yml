- name: Measure TCP throughput with nuttcp
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.nuttcp, isobench.testbed.campaign]
