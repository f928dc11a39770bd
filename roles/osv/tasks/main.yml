- name: Install OSv, its agent and its hypervisor
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: osv
