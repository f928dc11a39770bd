- name: Install LXC
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: lxc
