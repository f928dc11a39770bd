- name: Measure memcached with YCSB
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.memcached, isobench.testbed.campaign]
