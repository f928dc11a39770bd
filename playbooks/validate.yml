- name: Judge whether a node's image is fit to ship
  hosts: all:!peers
  # A node that cannot be reached still gets a verdict.
  ignore_unreachable: true
  vars:
    __validating: true
  roles: [validation]
