- name: Measure a database with sysbench OLTP
  hosts: all:!peers
  roles: [mysql, campaign]
