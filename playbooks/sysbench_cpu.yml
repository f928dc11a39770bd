- name: Measure how fast primes are found
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.sysbench_cpu, isobench.testbed.campaign]
