- name: Install QEMU
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: qemu
