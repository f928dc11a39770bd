- name: Install LXC
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: lxc
