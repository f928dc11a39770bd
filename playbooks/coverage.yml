- name: Measure the host kernel's lines that each platform runs
  hosts: all:!peers
  vars:
    campaign_observers: [coverage]
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: workload
        tasks_from: listed
      vars:
        workload_setting: coverage_benchmarks

    - name: Boot a gcov kernel, if asked to
      ansible.builtin.include_role:
        name: gcov_kernel
      when: coverage_reboot | bool

    - name: Run them
      ansible.builtin.import_role:
        name: campaign
