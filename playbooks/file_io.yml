- name: Time buffered reads and writes under each state of the caches
  hosts: all:!peers
  roles: [file_io, campaign]
