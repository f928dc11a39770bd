- name: Start or remove the virtual node
  hosts: localhost
  pre_tasks:
    - name: Check the settings' names
      ansible.builtin.import_role:
        name: workload
        tasks_from: preflight
  roles: [lab]
