- name: Install the userlands
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: rootfs
