- name: Judge whether a node's image is fit to ship
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  # A node that cannot be reached still gets a verdict.
  ignore_unreachable: true
  vars:
    isobench_validating: true
  roles: [isobench.testbed.validation]
