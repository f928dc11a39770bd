# defaults/main is the catalogue, which Ansible would not find for a playbook outside this folder.
- name: Read the study's claims
  isobench_study:
  register: __study_plan
  any_errors_fatal: true
  tags: always
