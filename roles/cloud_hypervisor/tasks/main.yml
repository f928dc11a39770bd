- name: Install Cloud Hypervisor
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: cloud_hypervisor
