- name: Measure a database with sysbench OLTP
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.mysql, isobench.testbed.campaign]
