- name: Check every node's settings
  ansible.builtin.import_role:
    name: isobench.testbed.workload
    tasks_from: preflight
  tags: always

- name: Read the study's claims
  isobench.testbed.isobench_study:
  register: isobench_study # noqa: var-naming[no-role-prefix]
  any_errors_fatal: true
  tags: always
