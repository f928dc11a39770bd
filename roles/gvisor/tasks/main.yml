- name: Install gVisor
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: gvisor
