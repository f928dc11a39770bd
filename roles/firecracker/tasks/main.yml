- name: Install Firecracker
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: firecracker
