- name: Measure request and response with netperf
  hosts: all:!peers
  roles: [netperf, campaign]
