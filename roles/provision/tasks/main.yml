- name: Find out what runs here
  ansible.builtin.import_tasks: survey.yml
  vars:
    __provision_first: true

- name: End the play if a node lacks a named platform
  ansible.builtin.import_tasks: named.yml
  vars:
    __provision_step: provision_survey

- name: Install what is missing
  ansible.builtin.include_role:
    name: isobench.testbed.{{ __provision_role }}
  loop: "{{ provision_survey.state.roles }}"
  loop_control:
    loop_var: __provision_role

- name: Hold later runs to these versions
  become: true
  when: provision_survey.state.to_hold is not none and not ansible_check_mode
  block:
    - name: Make the folder of locks
      ansible.builtin.file:
        path: "{{ testbed_prefix }}/locks"
        state: directory
        mode: "0755"

    - name: Write the node's lock
      ansible.builtin.copy:
        content: "{{ provision_survey.state.to_hold | to_nice_json }}"
        dest: "{{ testbed_prefix }}/locks/{{ pin_set | lower }}.json"
        mode: "0644"

- name: Try a sandbox on each platform
  become: true
  isobench.testbed.isobench_tryout:
    state: "{{ provision_survey.state }}"
  register: provision_result

- name: End the play if a named platform gave no sandbox
  ansible.builtin.import_tasks: named.yml
  vars:
    __provision_step: provision_result
