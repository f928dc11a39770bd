# Volpert, Winkelhofer, Wesner and Domaschka: An Empirical Analysis of Common OCI Runtimes' Performance Isolation
# Capabilities. The isolation role's scenarios are the paper's Table 1.
- name: Reproduce Volpert et al. (2024)
  hosts: all:!peers
  vars:
    study_claims: volpert2024
    sandbox_huge_pages: inherit

  roles:
    - study

    # Section 6.1: two tenants share all CPUs.
    - role: isolation
      tags: [cpu]
      vars: {isolation_resources: cpu}

    # Section 6.2: they share the disk's random writes, of which isolation_disk_iops is the rated number.
    - role: isolation
      tags: [disk]
      vars: {isolation_resources: disk}

    # Section 6.3: they share one NUMA node's memory.
    - role: isolation
      tags: [memory]
      vars: {isolation_resources: memory}

    # Section 6.4: they share a link of 1 Gbit/s.
    - role: isolation
      tags: [network]
      vars: {isolation_resources: network}

    - {role: campaign, tags: always}
