- name: Measure memcached with YCSB
  hosts: all:!peers
  roles: [memcached, campaign]
