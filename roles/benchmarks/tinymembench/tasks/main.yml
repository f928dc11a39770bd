- name: Declare tinymembench
  ansible.builtin.import_role:
    name: workload
  vars:
    workload_declaration:
      name: tinymembench
      parser: tinymembench
      packages: [tinymembench]
      case: all
      duration: 500
      memory: 160MiB
      command: tinymembench
