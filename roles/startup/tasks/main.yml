- name: Declare startup
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: startup
      settings:
        starts: {type: integer, most: 1000}
        concurrency: {each: concurrency, type: integer}
        cold: {each: cold, type: switch, labels: [warm, cold]}
      derived:
        emptied: "'host' if cold else 'none'"
      case: "{cold}-c{concurrency}"
      starts: "{starts}"
      instances: "{concurrency}"
      drop: "{emptied}"
      command: "true"
