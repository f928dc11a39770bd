- name: Install Firecracker
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: firecracker
