- name: Check every node's settings
  ansible.builtin.import_tasks: preflight.yml

- name: Check the list of benchmarks
  isobench.testbed.isobench_benchmarks:
    setting: "{{ workload_setting }}"
  register: __workload_listed
  any_errors_fatal: true

- name: Declare each role
  ansible.builtin.include_role:
    name: "{{ __workload_role }}"
  loop: "{{ __workload_listed.roles }}"
  loop_control:
    loop_var: __workload_role

- name: Declare each file
  ansible.builtin.include_role:
    name: isobench.testbed.workload
  loop: "{{ __workload_listed.files }}"
  loop_control:
    loop_var: __workload_file
