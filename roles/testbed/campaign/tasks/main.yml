- name: Provision the node
  ansible.builtin.import_role:
    name: provision

- name: Show what would run
  isobench_forecast:
    state: "{{ provision_result.state }}"
  when: ansible_check_mode

- name: Open the campaign's folder # noqa: run-once[task]
  isobench_open:
  register: __campaign_opened
  run_once: true
  when: not ansible_check_mode

- name: Start the peer's service
  become: true
  delegate_to: "{{ provision_result.state.peer.host | default(inventory_hostname) }}"
  isobench_peer:
    campaign: "{{ __campaign_opened.campaign }}"
    state: "{{ provision_result.state }}"
    interface: "{{ hostvars[provision_result.state.peer.host].testbed_interface | default('') }}"
  when: provision_result.state.peer is not none and not ansible_check_mode

- name: Run the trials
  become: true
  isobench_run:
    campaign: "{{ __campaign_opened.campaign }}"
    deadline: "{{ __campaign_opened.deadline }}"
    state: "{{ provision_result.state }}"
  register: __campaign_run
  when: not ansible_check_mode

- name: Release the peer
  become: true
  delegate_to: "{{ provision_result.state.peer.host | default(inventory_hostname) }}"
  isobench_peer:
    campaign: "{{ __campaign_opened.campaign }}"
    state: "{{ provision_result.state }}"
    release: true
  when: provision_result.state.peer is not none and not ansible_check_mode

- name: Begin any later campaign with an empty plan # noqa: var-naming[no-role-prefix]
  ansible.builtin.set_fact:
    workload_cases: []

- name: Write the report # noqa: run-once[task]
  isobench_report:
    folder: "{{ __campaign_opened.campaign.folder }}"
    problems: "{{ ansible_play_hosts | map('extract', hostvars, ['__campaign_run', 'problem']) }}"
  run_once: true
  when: not ansible_check_mode
