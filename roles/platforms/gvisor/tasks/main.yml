- name: Install gVisor
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: gvisor
