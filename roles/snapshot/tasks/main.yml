- name: Declare snapshot
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: snapshot
      description: The time to save a sandbox and to restore it, and the size of its snapshot
      settings:
        data:
          description: How much random data the sandbox holds in memory when it is saved, or idle for none.
          type: size
          zero: idle
          multiple: 4096
        cold:
          description: Whether the node's page cache is emptied before the restore.
          each: cold
          type: switch
          labels: [warm, cold]
        kernel:
          description: The kernel that Linux guests boot, minimal or general.
          type: choice
          choices: [minimal, general]
      derived:
        emptied: "'host' if cold else 'none'"
        # gVisor writes its snapshot from within the sandbox's memory limit.
        needed: 2 * data
      case: "{cold}-{data}"
      snapshot: "{data}"
      drop: "{emptied}"
      guest_kernel: "{kernel}"
      memory: "{needed}"
      memory_grows: true
      duration: 5
      command: "true"
