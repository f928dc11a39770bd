- name: Count the host system calls that each platform makes and is allowed
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    campaign_observers: [syscalls]
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: listed
      vars:
        workload_setting: syscalls_benchmarks

    - name: Run them
      ansible.builtin.import_role:
        name: isobench.testbed.campaign
