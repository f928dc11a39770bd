- name: Count the host system calls that each platform makes and is allowed
  hosts: all:!peers
  vars:
    campaign_observers: [syscalls]
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: workload
        tasks_from: listed
      vars:
        workload_setting: syscalls_benchmarks

    - name: Run them
      ansible.builtin.import_role:
        name: campaign
