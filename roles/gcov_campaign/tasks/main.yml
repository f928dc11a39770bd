# In place of `campaign`, for a study with coverage. A gcov kernel slows everything, so what is timed comes first.
- name: Set the coverage cases aside # noqa: var-naming[no-role-prefix]
  ansible.builtin.set_fact:
    __gcov_campaign_cases: "{{ workload_cases | default([]) | selectattr('observers', 'contains', 'coverage') }}"
    __gcov_campaign_timed: &timed "{{ workload_cases | default([]) | rejectattr('observers', 'contains', 'coverage') }}"
    workload_cases: *timed
  when: coverage_reboot | bool

- name: Measure on the kernel that the node runs
  ansible.builtin.include_role:
    name: isobench.testbed.campaign
  vars:
    isobench_set_aside: "{{ __gcov_campaign_cases | default([]) }}"
  when: workload_cases | default([]) | length > 0 or __gcov_campaign_cases | default([]) | length == 0

- name: Measure coverage
  when: __gcov_campaign_cases | default([]) | length > 0
  vars:
    isobench_part: coverage
    isobench_set_aside: "{{ __gcov_campaign_timed }}"
  block:
    - name: Take the coverage cases up # noqa: var-naming[no-role-prefix]
      ansible.builtin.set_fact:
        workload_cases: "{{ __gcov_campaign_cases }}"
        __campaign_first_part: "{{ __campaign_opened.campaign.folder | default(none) }}"

    - name: Boot a gcov kernel
      ansible.builtin.include_role:
        name: isobench.testbed.gcov_kernel

    - name: Run them
      ansible.builtin.include_role:
        name: isobench.testbed.campaign
