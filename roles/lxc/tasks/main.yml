- name: Install LXC
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: lxc
