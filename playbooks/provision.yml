- name: Install the platforms and the benchmarks' images, and measure nothing
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: listed
      vars:
        workload_setting: provision_benchmarks

    - name: Provision the node
      ansible.builtin.import_role:
        name: isobench.testbed.provision
