- name: Install OSv, its agent and its hypervisor
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: osv
