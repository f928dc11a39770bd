- name: Declare the command
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: command
      packages: ["{packages}"]
      settings:
        line: {type: words}
        packages: {type: packages}
        network: {type: switch}
      network: "{network}"
      case: "{line}"
      command: ["{line}"]
