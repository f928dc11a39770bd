- name: Measure a set of benchmarks as one shuffled campaign
  hosts: all:!peers
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: workload
        tasks_from: listed
      vars:
        workload_setting: all_benchmarks

    - name: Run them
      ansible.builtin.import_role:
        name: campaign
