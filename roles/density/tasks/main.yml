- name: Declare density
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: density
      description: The memory and the start time of each further idle sandbox
      settings:
        count:
          description: How many sandboxes each trial starts, up to 1,000, unless memory runs short first.
          type: integer
          most: 1000
        memory:
          description: The most memory that they may hold together, or all for as much as the node can spare.
          each: budget
          type: size
          zero: all
          optional: true
        kernel:
          description: The kernel that Linux guests boot, minimal or general.
          type: choice
          choices: [minimal, general]
      case: "n{count}"
      idle_sandboxes: "{count}"
      idle_memory: "{budget}"
      guest_kernel: "{kernel}"
      duration: "{count}"
      command: "true"
