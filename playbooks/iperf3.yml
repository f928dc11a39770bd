- name: Measure TCP throughput with iperf3
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  roles: [isobench.testbed.iperf3, isobench.testbed.campaign]
