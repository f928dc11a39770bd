- name: Time the mapping and first touch of memory
  hosts: all:!peers
  roles: [mmap, campaign]
