- name: Count the host kernel's functions that each platform reaches
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    campaign_observers: [hap]
    command_line: sleep 60 # an idle minute
    startup_starts: 1
    startup_concurrency: 1
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: listed
      vars:
        workload_setting: hap_benchmarks

    - name: Run them
      ansible.builtin.import_role:
        name: isobench.testbed.campaign
