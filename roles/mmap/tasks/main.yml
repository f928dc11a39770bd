- name: Declare mmap
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: mmap
      description: The time to map and touch memory
      packages: "{{ workload_probes.packages }}"
      build: "{{ workload_probes.build }}"
      settings:
        size:
          description: The bytes that are mapped in all.
          type: size
          multiple: 4096
        piece_sizes:
          description: The bytes that each call maps.
          each: piece_size
          type: size
          multiple: 4096
        munmap:
          description: Whether each piece is unmapped again.
          each: munmap
          type: switch
          labels: [kept, munmap]
      derived:
        held: piece_size if munmap else size
      requires:
        size % piece_size == 0: mmap_size must be a whole number of pieces.
      case: "{piece_size}-{munmap}"
      duration: 2
      memory: "{held}"
      command: mmap_probe {size} {piece_size} {munmap:d}
      expect: [checksum ok]
      metrics:
        allocation_time: {pattern: '^allocation_time (\S+)', unit: s}
        touch_time: {pattern: '^touch_time (\S+)', unit: s}
        total_time: {pattern: '^total_time (\S+)', unit: s, headline: false}
