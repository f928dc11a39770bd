- name: Install for {{ artifact_for }}
  ansible.builtin.include_tasks: install.yml
  vars:
    __artifact_wants: "{{ provision_survey.state.wants[artifact_for] }}"
  when: artifact_for in provision_survey.state.wants
