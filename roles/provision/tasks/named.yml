# Any other failure, an unreachable node among them, costs only that node's results.
- name: End the play for every node # noqa: run-once[task]
  ansible.builtin.fail:
    msg: A platform that -l names cannot run on {{ __provision_lacking | join(', ') }}. Leave out the node or the name.
  vars:
    __provision_dropped: "{{ ansible_play_hosts_all | difference(ansible_play_hosts) }}"
    __provision_lacking: >-
      {{ __provision_dropped | zip(__provision_dropped | map('extract', hostvars))
         | selectattr('1.' ~ __provision_step ~ '.absent_platforms', 'defined') | map('first') }}
  run_once: true
  when: __provision_lacking | length > 0
