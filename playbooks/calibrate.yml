- name: Check the numbers against known answers
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    campaign_repetitions: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=5) }}"
    sandbox_vcpus: 1
    sandbox_memory: 512MiB
    sandbox_instances: 1
    # The link that is shaped is one of isobench's own.
    testbed_peer: none
  roles: [isobench.testbed.calibration, isobench.testbed.campaign]
