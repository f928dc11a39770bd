- name: Install what the survey found missing
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: "{{ platform_role }}"
