# Agache, Brooker, Florescu, Iordache, Liguori, Neugebauer, Piwonka and Popa: Firecracker: Lightweight Virtualization for
# Serverless Applications. The method is that of the scripts in the repository firecracker-microvm/nsdi2020-data.
- name: Reproduce Agache et al. (2020)
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    study_claims: agache2020

    # Each VMM had its own defaults: one queue, no vhost-net, and disks through the host's page cache.
    platform_cloud_hypervisor_cached_single_queue: {options: {direct: false, multiqueue: false}}
    platform_qemu_pc: {options: {machine: pc, cache: writeback, aio: threads, iothread: false, vhost: false}}
    platform_qemu_pc_qboot: "{{ platform_qemu_pc | combine(platform_qemu_qboot, recursive=true) }}"
    platform_qemu_plain_microvm: "{{ platform_qemu_microvm | combine(platform_qemu_plain, recursive=true) }}"

    # Nothing was pinned, on a node of 48 cores, and every client ran on the host.
    sandbox_shared_cores: "{{ campaign_profile | isobench.testbed.choose(smoke=0, default=48) }}"
    sandbox_huge_pages: inherit
    sandbox_vcpus: 1
    sandbox_memory: 256MiB
    testbed_peer: none
    startup_concurrency: 1
    fio_buffers: reused
    fio_final_sync: false
    iperf3_streams: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default='1,10') }}"
    iperf3_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=30) }}"

  roles:
    - isobench.testbed.study

    # run-boot-serial.sh, run-boot-net.sh and run-boot-parallel.sh: from the VMM's launch to its exit, which init asks for.
    - role: isobench.testbed.startup
      tags: [serial, startup]
      vars:
        startup_starts: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=50) }}"
    - role: isobench.testbed.startup
      tags: [networked, startup]
      vars: {startup_starts: 20, startup_network: true}
    - role: isobench.testbed.startup
      tags: [parallel, startup]
      vars:
        startup_starts: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=2) }}"
        startup_concurrency: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default='10,50', paper='10,50,100') }}"

    # run-mem.sh: an idle guest with a network, of 128 MiB to 8 GiB.
    - role: isobench.testbed.startup
      tags: [memory, startup]
      vars:
        campaign_observers: [mappings]
        startup_starts: 1
        startup_network: true
        sandbox_memory: >-
          {{ campaign_profile | isobench.testbed.choose(smoke='128MiB,1GiB',
             default='128MiB,256MiB,512MiB,1GiB,1536MiB,2GiB,3GiB,4GiB,6GiB,8GiB') }}

    # run-disk.sh: direct random I/O on a second disk. Nothing limited the host's cache of it. The authors' fio stopped
    # after one pass, so that no block was read twice; here the run is too short for a second pass.
    - role: isobench.testbed.fio
      tags: [disk, fio]
      vars:
        sandbox_vcpus: &two "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=2) }}"
        sandbox_memory: "{{ campaign_profile | isobench.testbed.choose(smoke='512MiB', default='unlimited') }}"
        fio_size: "{{ campaign_profile | isobench.testbed.choose(smoke='64MiB', default='32GiB') }}"
        fio_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=4) }}"
        fio_patterns: "{{ campaign_profile | isobench.testbed.choose(smoke='randread', default='randread,randwrite') }}"
        fio_block_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke='4k', default='4k,128k') }}"
        fio_depths: "{{ campaign_profile | isobench.testbed.choose(smoke=32, default='1,32') }}"

    # run-net.sh: one stream and ten between the host and a guest, each way, and the same over the host's loopback device.
    - role: isobench.testbed.iperf3
      tags: [network, iperf3]
      vars: {sandbox_vcpus: *two, sandbox_memory: 512MiB}
    - role: isobench.testbed.iperf3
      tags: [loopback, iperf3]
      vars: {sandbox_vcpus: *two, sandbox_memory: 512MiB, iperf3_loopback: true}

    - {role: isobench.testbed.campaign, tags: always}
