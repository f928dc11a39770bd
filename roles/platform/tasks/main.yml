- name: Install {{ platform_role }}
  ansible.builtin.include_tasks: "{{ 'surveyed.yml' if isobench_provisioning is defined else 'alone.yml' }}"
  when: isobench_provisioning is not defined or platform_role in provision_survey.state.wants
