- name: Probe the last-level cache
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.llc_probe, isobench.testbed.campaign]
