- name: Install Firecracker
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: firecracker
