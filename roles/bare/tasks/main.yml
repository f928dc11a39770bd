- name: Install the OCI runtimes
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: bare
