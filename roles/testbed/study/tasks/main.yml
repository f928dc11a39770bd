# defaults/main is the catalogue, which Ansible would not find for a playbook outside this folder.
- name: Check every node's settings
  ansible.builtin.import_role:
    name: workload
    tasks_from: preflight
  tags: always

- name: Read the study's claims
  isobench_study:
  register: __study_plan
  any_errors_fatal: true
  tags: always
