- name: Check every node's settings
  ansible.builtin.import_role:
    name: workload
    tasks_from: preflight

- name: Check the contests' settings
  isobench_isolation:
    files:
      tenant: "{{ lookup('ansible.builtin.file', workload_files ~ '/tenant') }}"
      probe.h: "{{ lookup('ansible.builtin.file', workload_files ~ '/probe.h') }}"
      cpu_load.c: "{{ lookup('ansible.builtin.file', workload_files ~ '/cpu_load.c') }}"
  register: __isolation_declared
  any_errors_fatal: true

- name: Add their cases to the plan # noqa: var-naming[no-role-prefix]
  ansible.builtin.set_fact:
    workload_cases: "{{ workload_cases | default([]) + __isolation_declared.cases }}"
