- name: Install QEMU
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: qemu
