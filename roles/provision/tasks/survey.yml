- name: Survey the node
  become: true
  isobench.testbed.isobench_survey:
    announce: "{{ __provision_first | default(false) }}"
  register: provision_survey
