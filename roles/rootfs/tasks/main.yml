- name: Install the userlands
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: rootfs
