- name: Measure block I/O
  ansible.builtin.import_playbook: playbooks/fio.yml
