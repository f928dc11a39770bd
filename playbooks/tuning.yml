- name: Audit the tuning, and change nothing
  hosts: all:!peers
  become: true
  tasks:
    - name: Check every node's settings
      ansible.builtin.import_role:
        name: workload
        tasks_from: preflight

    - name: Read each knob
      isobench_tuning:
