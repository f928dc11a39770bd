- name: Install the OCI runtimes
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: bare
