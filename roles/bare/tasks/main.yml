- name: Install the OCI runtimes
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: bare
