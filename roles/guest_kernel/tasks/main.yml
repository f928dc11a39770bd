- name: Install the guest kernel
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: guest_kernel

- name: Make the guests' root disks
  ansible.builtin.import_role:
    name: isobench.testbed.rootfs
    tasks_from: disk
