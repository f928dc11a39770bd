- name: Declare tinymembench
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: tinymembench
      description: Memory bandwidth and latency
      parser: tinymembench
      packages: [tinymembench]
      derived:
        # It cannot tell that its request for huge pages was in vain.
        unreal: "'pages=huge' if huge_pages == 'never' else ''"
      omit: "{unreal}"
      case: all
      duration: 500
      memory: 160MiB
      command: tinymembench
