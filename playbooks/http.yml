- name: Measure nginx under wrk
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.http, isobench.testbed.campaign]
