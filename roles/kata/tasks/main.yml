- name: Install Kata and its containerd
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: kata
