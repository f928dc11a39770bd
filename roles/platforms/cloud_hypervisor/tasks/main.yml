- name: Install Cloud Hypervisor
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: cloud_hypervisor
