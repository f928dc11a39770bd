- name: Bring the virtual node to its state
  ansible.builtin.include_tasks: "{{ lab_state }}.yml"
