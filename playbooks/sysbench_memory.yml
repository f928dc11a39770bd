- name: Measure memory with sysbench
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.sysbench_memory, isobench.testbed.campaign]
