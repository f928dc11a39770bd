- name: Open the campaign's folder # noqa: run-once[task]
  isobench.testbed.isobench_open:
  register: __campaign_opened
  run_once: true
  when: not ansible_check_mode
