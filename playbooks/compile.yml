- name: Time the build of a Linux kernel
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.compile, isobench.testbed.campaign]
