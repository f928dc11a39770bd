- name: Measure a set of benchmarks as one shuffled campaign
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: listed
      vars:
        workload_setting: all_benchmarks

    - name: Run them
      ansible.builtin.import_role:
        name: isobench.testbed.campaign
