- name: Install Kata and its containerd
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: kata
