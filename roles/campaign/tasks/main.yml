- name: Provision the node
  ansible.builtin.import_role:
    name: isobench.testbed.provision

- name: Open the campaign's folder
  ansible.builtin.import_tasks: open.yml

- name: Measure
  ansible.builtin.import_tasks: measure.yml

- name: Write the report # noqa: run-once[task]
  isobench.testbed.isobench_report:
    folder: "{{ __campaign_opened.campaign.folder }}"
    first_part: "{{ __campaign_first_part if isobench_part is defined else omit }}"
  run_once: true
  when: not ansible_check_mode
