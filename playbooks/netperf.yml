- name: Measure request and response with netperf
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.netperf, isobench.testbed.campaign]
