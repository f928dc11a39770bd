# Lee, Kim, Kwon, Park and Hong: Impact of Secure Container Runtimes on File I/O Performance in Edge Computing.
- name: Reproduce Lee et al. (2023)
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    study_claims: lee2023

    # gVisor then had no root overlay and no directfs: its gofer served every file.
    platform_gvisor_kvm_gofer: {options: {platform: kvm, overlay: none, directfs: false, force_direct: false}}
    platform_gvisor_systrap_gofer: {options: {platform: systrap, overlay: none, directfs: false, force_direct: false}}

    # One vCPU and no memory limit. A VMM and virtiofsd were not held to that CPU: Kata took 144% of one.
    sandbox_vcpus: 1
    sandbox_spare_cpus: 3
    # Ubuntu gives huge pages only on request, and neither Firecracker nor Kata's shared memory got any.
    sandbox_huge_pages: never
    sandbox_memory: "{{ campaign_profile | isobench.testbed.choose(smoke='512MiB', default='unlimited') }}"

    # fio is buffered, on a file in each platform's own root filesystem. It starts cold, and then runs from the cache.
    fio_size: "{{ campaign_profile | isobench.testbed.choose(smoke='64MiB', default='1GiB') }}"
    fio_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=10) }}"
    fio_direct: false
    fio_buffers: reused
    fio_invalidate: false
    fio_final_sync: false
    fio_engine: psync
    fio_targets: root

  roles:
    - isobench.testbed.study

    # Section 5: four patterns at five block sizes, and where the host's CPU time goes.
    - role: isobench.testbed.fio
      tags: [throughput, fio]
      vars:
        fio_patterns: "{{ campaign_profile | isobench.testbed.choose(smoke='read', default='read,write,randread,randwrite') }}"
        fio_block_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke='4k', default='4k,16k,64k,256k,1m') }}"
        campaign_observers: [cpu]

    # Section 6: the host's symbols under sequential I/O.
    - role: isobench.testbed.fio
      tags: [profile, fio]
      vars:
        fio_patterns: "{{ campaign_profile | isobench.testbed.choose(smoke='read', default='read,write') }}"
        fio_block_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke='4k', default='4k,1m') }}"
        campaign_observers: [profile]

    - {role: isobench.testbed.campaign, tags: always}
