- name: Time buffered reads and writes under each state of the caches
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.file_io, isobench.testbed.campaign]
