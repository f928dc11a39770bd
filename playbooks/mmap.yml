- name: Time the mapping and first touch of memory
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.mmap, isobench.testbed.campaign]
