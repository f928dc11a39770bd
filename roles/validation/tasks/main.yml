- name: Withdraw any earlier verdict of this name # noqa: run-once[task]
  isobench.testbed.isobench_withdraw_verdict:
  run_once: true
  any_errors_fatal: true

- name: Check every node's settings
  ansible.builtin.import_role:
    name: isobench.testbed.workload
    tasks_from: preflight

- name: Check the validation's settings
  isobench.testbed.isobench_validation:
  register: isobench_validation # noqa: var-naming[no-role-prefix]
  any_errors_fatal: true

- name: Declare the benchmarks
  ansible.builtin.import_role:
    name: isobench.testbed.workload
    tasks_from: listed
  vars:
    workload_setting: validate_benchmarks

- name: Check that the benchmarks measure what each limit names
  isobench.testbed.isobench_limits:
  register: __validation_limits
  when: isobench_validation.limits | length > 0
  any_errors_fatal: true

- name: Open the campaign's folder
  ansible.builtin.import_role:
    name: isobench.testbed.campaign
    tasks_from: open

- name: Check and measure
  block:
    - name: Provision the node
      ansible.builtin.import_role:
        name: isobench.testbed.provision

    - name: Check each platform's network, disk and limits
      become: true
      isobench.testbed.isobench_sandbox_checks:
        folder: "{{ __campaign_opened.campaign.folder }}"
        state: "{{ provision_result.state }}"
      when: not ansible_check_mode

    - name: Check the node's own Docker and containerd
      become: true
      isobench.testbed.isobench_daemon_checks:
        folder: "{{ __campaign_opened.campaign.folder }}"
        agent: "{{ provision_result.state.images.agent }}"
      when: not ansible_check_mode and isobench_validation.daemons | length > 0

    - name: Measure
      ansible.builtin.import_role:
        name: isobench.testbed.campaign
        tasks_from: measure

  rescue:
    - name: Leave the failure to the verdict
      ansible.builtin.assert:
        that: not ansible_check_mode
        fail_msg: The validation would fail.
        quiet: true

- name: Give the verdict # noqa: run-once[task]
  isobench.testbed.isobench_verdict:
    folder: "{{ __campaign_opened.campaign.folder }}"
  run_once: true
  when: not ansible_check_mode
