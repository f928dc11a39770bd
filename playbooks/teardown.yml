- name: End the running campaign
  ansible.builtin.import_playbook: stop.yml

- name: Take isobench off the node
  hosts: all
  gather_facts: false
  strategy: ansible.builtin.linear
  become: true
  tasks:
    - name: Take the defaults
      ansible.builtin.import_role:
        name: isobench.testbed.settings
        public: true

    - name: Remove its files and packages
      isobench.testbed.isobench_teardown:
        prefix: "{{ testbed_prefix }}"
        packages: "{{ teardown_packages }}"
