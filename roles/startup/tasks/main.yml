- name: Declare startup
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: startup
      description: The time and memory that a sandbox takes to start
      settings:
        starts:
          description: How often each trial starts its sandboxes.
          type: integer
          most: 1000
        concurrency:
          description: How many sandboxes start at once.
          each: concurrency
          type: integer
        cold:
          description: Whether the node's page cache is emptied before each start.
          each: cold
          type: switch
          labels: [warm, cold]
      derived:
        emptied: "'host' if cold else 'none'"
      case: "{cold}-c{concurrency}"
      starts: "{starts}"
      instances: "{concurrency}"
      drop: "{emptied}"
      command: "true"
