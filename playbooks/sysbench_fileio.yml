- name: Measure file I/O with sysbench
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.sysbench_fileio, isobench.testbed.campaign]
