- name: Check every node's settings
  ansible.builtin.import_role:
    name: isobench.testbed.workload
    tasks_from: preflight

- name: Verify the pack # noqa: run-once[task]
  isobench.testbed.isobench_unpack:
  register: isobench_unpacked # noqa: var-naming[no-role-prefix]
  run_once: true
  any_errors_fatal: true

- name: Choose the packed node to repeat
  isobench.testbed.isobench_replay:
    campaign: "{{ isobench_unpacked.campaign }}"
  register: isobench_replay # noqa: var-naming[no-role-prefix]
  any_errors_fatal: true
