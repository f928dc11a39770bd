- name: Probe the last-level cache
  hosts: all:!peers
  roles: [llc_probe, campaign]
