- name: Install Kata and its containerd
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: kata
