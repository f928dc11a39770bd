- name: Install Cloud Hypervisor
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: cloud_hypervisor
