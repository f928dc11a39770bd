- name: Install the platforms and the benchmarks' images, and measure nothing
  hosts: all:!peers
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: workload
        tasks_from: listed
      vars:
        workload_setting: provision_benchmarks

    - name: Provision the node
      ansible.builtin.import_role:
        name: provision
