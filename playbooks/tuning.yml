- name: Audit the tuning, and change nothing
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  become: true
  tasks:
    - name: Check every node's settings
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: preflight
        public: true # the defaults, for the task below

    - name: Read each knob
      isobench.testbed.isobench_tuning:
