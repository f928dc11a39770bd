- name: Measure memory bandwidth and latency with tinymembench
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.tinymembench, isobench.testbed.campaign]
