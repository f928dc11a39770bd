- name: Declare llc_probe
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: llc_probe
      packages: "{{ workload_probes.packages }}"
      build: "{{ workload_probes.build }}"
      settings:
        runtime: {type: seconds}
        size: {type: size, multiple: 64, auto: llc // llc_count}
        orders: {each: order, type: choice, choices: [sequence, chase]}
      case: "{order}-{size}"
      duration: "{runtime}"
      memory: "{size}"
      command: llc_probe {order} {size} {runtime}
      expect: [checksum ok]
      metrics:
        probe_rate: {pattern: '^probe_rate (\S+)', unit: op/s}
        line_time: {pattern: '^line_time (\S+)', unit: s, headline: false}
