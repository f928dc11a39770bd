- name: Declare file_io
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: file_io
      description: File bandwidth with chosen page caches emptied
      packages: "{{ workload_probes.packages }}"
      build: "{{ workload_probes.build }}"
      settings:
        size:
          description: The size of the file.
          type: size
          multiple: 4096
        operations:
          description: >-
            The operation that is timed: read or write.
          each: operation
          type: choice
          choices: [read, write]
        block_sizes:
          description: The bytes that each call moves.
          each: block_size
          type: size
          multiple: 8
        drop:
          description: >-
            Whose page cache is emptied before the timed part: none, guest, host or both. A platform without a Linux
            guest has only the host's.
          each: drop
          type: choice
          choices: [none, guest, host, both]
        sandboxes:
          description: >-
            The sandbox that is measured: reused is the one that wrote the file, and fresh is a new one on the same
            disk.
          each: sandbox
          type: choice
          choices: [reused, fresh]
        targets:
          description: >-
            Where the file lies: disk is the test disk, and root is the sandbox's own filesystem.
          each: target
          type: choice
          choices: [disk, root]
      derived:
        apart: sandbox == 'fresh'
        cold: operation == 'write' or drop == 'both' or (apart and drop == 'host')
        # A cache that is meant to stay warm has to hold the file, and a VM has two of them.
        cached: 0 if operation == 'write' or drop == 'both' else 2 * size
        # One pass lays the file out, and one is timed.
        seconds: 1 + 2 * size // 400000000
      requires:
        size % block_size == 0: file_io_size must be a whole number of blocks.
        not apart or target == 'disk': A fresh sandbox has a fresh root, so its file must be on the target disk.
      case: "{operation}-{block_size}-drop_{drop}-{sandbox}-{target}"
      duration: "{seconds}"
      target: "{target}"
      space: "{size}"
      memory: "{cached}"
      setup: file_probe lay data {size} {block_size}
      fresh: "{apart}"
      drop: "{drop}"
      uncached: "{cold}"
      command: file_probe {operation} data {size} {block_size}
      expect: [checksum ok]
      metrics:
        "{operation}_bandwidth": {pattern: '^bandwidth (\S+)', unit: B/s}
        total_time: {pattern: '^total_time (\S+)', unit: s, headline: false}
