- name: Show the selected platforms' pins, without contacting a node
  hosts: all:!peers
  tasks:
    - name: Check every node's settings
      ansible.builtin.import_role:
        name: workload
        tasks_from: preflight

    - name: Resolve the pins
      isobench_pins:
      register: __pins
