- name: Check every node's settings
  ansible.builtin.import_role:
    name: isobench.testbed.workload
    tasks_from: preflight

- name: Check the scenarios' settings
  isobench.testbed.isobench_isolation:
    files:
      tenant: "{{ lookup('isobench.testbed.role_file', 'workload/tenant') }}"
      probe.h: "{{ lookup('isobench.testbed.role_file', 'workload/probe.h') }}"
      cpu_load.c: "{{ lookup('isobench.testbed.role_file', 'workload/cpu_load.c') }}"
  register: __isolation_declared
  any_errors_fatal: true

- name: Add their cases to the plan # noqa: var-naming[no-role-prefix]
  ansible.builtin.set_fact:
    workload_cases: "{{ workload_cases | default([]) + __isolation_declared.cases }}"
