- name: End the running campaign
  hosts: all
  gather_facts: false
  strategy: ansible.builtin.linear
  become: true
  tasks:
    - name: Check every node's settings
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: preflight
        public: true # the defaults, for the task below

    - name: Stop the runner and fetch its results
      isobench.testbed.isobench_stop:
