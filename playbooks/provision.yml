- name: Install the platforms and the benchmarks' images, and measure nothing
  hosts: all:!peers
  tasks:
    - name: Declare the benchmarks
      ansible.builtin.include_role:
        name: "{{ item }}"
      loop: "{{ provision_benchmarks | listed }}"

    - name: Provision the node
      ansible.builtin.import_role:
        name: provision
