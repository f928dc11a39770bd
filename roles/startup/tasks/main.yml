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
        kernel:
          description: The kernel that Linux guests boot. minimal is built for fast starts, and general is that of the other benchmarks.
          type: choice
          choices: [minimal, general]
          former: general
          matters: "false" # only guests are affected, and their series say so themselves
        network:
          description: Whether each sandbox starts with a network interface.
          type: switch
          optional: true
          labels: ["off", "on"]
      derived:
        emptied: "'host' if cold else 'none'"
      case: "{cold}-c{concurrency}"
      starts: "{starts}"
      guest_kernel: "{kernel}"
      network: "{network}"
      starts_with_network: "{network}"
      instances: "{concurrency}"
      drop: "{emptied}"
      command: "true"
