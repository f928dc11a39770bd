- name: Declare llc_probe
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: llc_probe
      description: The speed of reads through the last-level cache
      packages: "{{ workload_probes.packages }}"
      build: "{{ workload_probes.build }}"
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: seconds
        size:
          description: The size of the buffer, or auto for that of one last-level cache.
          type: size
          multiple: 64
          auto: llc // llc_count
        orders:
          description: >-
            The order of the reads: sequence goes through the buffer in order, and chase follows one random cycle.
          each: order
          type: choice
          choices: [sequence, chase]
      case: "{order}-{size}"
      duration: "{runtime}"
      memory: "{size}"
      command: llc_probe {order} {size} {runtime}
      expect: [checksum ok]
      metrics:
        probe_rate: {pattern: '^probe_rate (\S+)', unit: op/s}
        line_time: {pattern: '^line_time (\S+)', unit: s, headline: false}
