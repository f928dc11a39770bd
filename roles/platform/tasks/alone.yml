- name: Check the settings
  ansible.builtin.import_role:
    name: isobench.testbed.workload
    tasks_from: preflight

- name: Look for the runtime
  become: true
  isobench.testbed.isobench_runtime:
    role: "{{ platform_role }}"
  register: __platform_found

- name: Install what is missing
  ansible.builtin.import_role:
    name: isobench.testbed.artifact
    tasks_from: install
  vars:
    artifact_wants: "{{ __platform_found.wants }}"

- name: See what was installed
  become: true
  isobench.testbed.isobench_runtime:
    role: "{{ platform_role }}"
  register: __platform_installed
  when: __platform_found.wants | length > 0 and not ansible_check_mode

- name: Record the result
  vars:
    __platform_runtime: "{{ __platform_found if __platform_installed is skipped else __platform_installed }}"
  block:
    - name: Hold later runs to these versions
      ansible.builtin.import_role:
        name: isobench.testbed.artifact
        tasks_from: hold
      vars:
        artifact_lock: "{{ __platform_runtime.to_hold }}"

    - name: Tell later tasks where the programs are # noqa: var-naming[no-role-prefix]
      ansible.builtin.set_fact:
        isobench_programs: "{{ isobench_programs | default({}) | combine(__platform_runtime.programs) }}"
