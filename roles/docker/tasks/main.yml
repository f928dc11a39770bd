- name: Install Docker, containerd and runc
  ansible.builtin.import_role:
    name: isobench.testbed.platform
  vars:
    platform_role: docker
