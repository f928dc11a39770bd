- name: Install Docker, containerd and runc
  ansible.builtin.import_role:
    name: artifact
  vars:
    artifact_for: docker
