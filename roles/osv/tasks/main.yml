- name: Install OSv, its agent and its hypervisor
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: osv
