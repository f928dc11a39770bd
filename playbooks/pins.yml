- name: Show the selected platforms' pins, without contacting a node
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Check every node's settings
      ansible.builtin.import_role:
        name: isobench.testbed.workload
        tasks_from: preflight
        public: true # the defaults, for the task below

    - name: Resolve the pins
      isobench.testbed.isobench_pins:
      register: __pins
