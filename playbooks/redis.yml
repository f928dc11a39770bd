- name: Measure Redis under a mix of GET and SET
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.redis, isobench.testbed.campaign]
