- name: End the running campaign
  hosts: all
  become: true
  tasks:
    - name: Check every node's settings
      ansible.builtin.import_role:
        name: workload
        tasks_from: preflight

    - name: Stop the runner and fetch its results
      isobench_stop:
