- name: Install Docker, containerd and runc
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
  vars:
    artifact_for: docker
