# Volpert, Winkelhofer, Wesner and Domaschka: An Empirical Analysis of Common OCI Runtimes' Performance Isolation
# Capabilities. The isolation role's scenarios are the paper's Table 1.
- name: Reproduce Volpert et al. (2024)
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    study_claims: volpert2024
    sandbox_huge_pages: inherit
    # The paper does not state its steps.
    isolation_step_time: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=3, paper=10) }}"

  roles:
    - isobench.testbed.study

    # Section 6.1: two tenants share all CPUs. With its default configuration, Kata sizes each VM by its limit.
    - role: isobench.testbed.isolation
      tags: [cpu]
      vars: {isolation_resources: cpu, isolation_kata_vcpus: limit}

    # Section 6.2: they share the disk's random writes, whose number is measured unless isolation_disk_iops gives it.
    # The smoke size's one CPU would not fill a disk.
    - role: isobench.testbed.isolation
      tags: [disk]
      vars:
        isolation_resources: disk
        isolation_measure_disk: "{{ campaign_profile | isobench.testbed.choose(smoke=false, default=true) }}"

    # Section 6.3: they share one NUMA node's memory, all of it at the paper's size.
    - role: isobench.testbed.isolation
      tags: [memory]
      vars: {isolation_resources: memory}

    # Section 6.4: they share a link of 1 Gbit/s.
    - role: isobench.testbed.isolation
      tags: [network]
      vars: {isolation_resources: network}

    - {role: isobench.testbed.campaign, tags: always}
