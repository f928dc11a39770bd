- name: Start or remove the virtual node
  hosts: localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  pre_tasks:
    - name: Check the settings' names
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: preflight
  roles: [isobench.testbed.lab]
