- name: Measure single system calls, a context switch and a process's start
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.syscall, isobench.testbed.campaign]
