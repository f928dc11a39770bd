- name: Measure the host kernel's lines that each platform runs
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    campaign_observers: [coverage]
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: listed
        public: true # the defaults, for the task below
      vars:
        workload_setting: coverage_benchmarks

    - name: Boot a gcov kernel, if asked to
      ansible.builtin.include_role:
        name: isobench.testbed.gcov_kernel
      when: coverage_reboot | bool

    - name: Run them
      ansible.builtin.import_role:
        name: isobench.testbed.campaign
