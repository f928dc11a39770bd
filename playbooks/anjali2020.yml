# Anjali, Caraza-Harter and Swift: Blending Containers and Virtual Machines. The paper's "LXC" is Docker with runc.
- name: Reproduce Anjali et al. (2020)
  hosts: all{{ ':!peers' if 'peers' in groups else '' }}
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    study_claims: anjali2020
    study_repetitions: 8

    # gVisor then had no root overlay and no directfs: its gofer served every file.
    platform_gvisor_kvm_gofer: {options: {platform: kvm, overlay: none, directfs: false, force_direct: false}}
    platform_gvisor_kvm_host: {options: {platform: kvm, overlay: none, directfs: false, force_direct: false, network: host}}
    platform_gvisor_systrap_gofer: {options: {platform: systrap, overlay: none, directfs: false, force_direct: false}}
    platform_gvisor_systrap_host: {options: {platform: systrap, overlay: none, directfs: false, force_direct: false, network: host}}
    platform_gvisor_kvm_docker: "{{ platform_gvisor_docker | combine(platform_gvisor_kvm_gofer, recursive=true) }}"
    platform_gvisor_systrap_docker: "{{ platform_gvisor_docker | combine(platform_gvisor_systrap_gofer, recursive=true) }}"

    # Section 3.1. Firecracker had one vCPU. Nothing was pinned, on a node of ten cores.
    sandbox_vcpus: 1
    sandbox_shared_cores: "{{ campaign_profile | isobench.testbed.choose(smoke=0, default=10) }}"
    sandbox_huge_pages: inherit
    sandbox_memory: "{{ campaign_profile | isobench.testbed.choose(smoke='512MiB', default='8GiB') }}"
    mmap_size: "{{ campaign_profile | isobench.testbed.choose(smoke='64MiB', default='1GiB') }}"
    file_io_size: "{{ campaign_profile | isobench.testbed.choose(smoke='32MiB', default='1GiB') }}"
    file_io_block_sizes: "{{ campaign_profile | isobench.testbed.choose(smoke='64k', default='4k,16k,64k,256k,1m') }}"
    file_io_targets: root
    file_io_sandboxes: reused
    file_io_drop: both
    iperf3_directions: out
    iperf3_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10) }}"
    coverage_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=30, paper=600) }}"
    coverage_functions: [do_mmap, is_skb_forwardable]

  roles:
    - isobench.testbed.study

    # Section 3.2: the host system calls that each seccomp policy allows.
    - role: isobench.testbed.command
      tags: [syscalls]
      vars: {command_line: sleep 1, command_network: true, campaign_observers: [syscalls]}

    # Sections 3.3 to 7.1: the host kernel's lines under four loads of ten minutes each, and under the start and the
    # end of a sandbox, which each of the paper's loads included.
    - role: isobench.testbed.startup
      tags: [coverage]
      vars: {campaign_observers: [coverage], startup_starts: 1, startup_concurrency: 1, startup_network: true, startup_kernel: general}
    - role: isobench.testbed.sysbench_cpu
      tags: [coverage]
      vars: {campaign_observers: [coverage]}
    - role: isobench.testbed.iperf3
      tags: [coverage]
      vars: {campaign_observers: [coverage], iperf3_runtime: "{{ coverage_runtime }}"}
    - role: isobench.testbed.mmap
      tags: [coverage]
      vars: {campaign_observers: [coverage], mmap_piece_sizes: 1m, mmap_munmap: true}
    - role: isobench.testbed.file_io
      tags: [coverage]
      vars: {campaign_observers: [coverage], file_io_operations: write, file_io_block_sizes: 1m}

    # Section 4.2: primes and the last-level cache for ten seconds, alone and ten at once.
    - role: isobench.testbed.sysbench_cpu
      tags: [cpu, sysbench_cpu]
      vars:
        sandbox_instances: &alone_and_ten "{{ campaign_profile | isobench.testbed.choose(smoke=1, default='1,10') }}"
    # The authors' script chases pointers through 1 MiB. The paper's text has the whole cache read in order.
    - role: isobench.testbed.llc_probe
      tags: [llc, llc_probe]
      vars: {sandbox_instances: *alone_and_ten, llc_probe_orders: chase, llc_probe_size: 1MiB}
    - role: isobench.testbed.llc_probe
      tags: [llc, llc_probe]
      vars: {sandbox_instances: *alone_and_ten, llc_probe_orders: sequence}
      when: campaign_profile == 'paper'

    # Section 5.3: bandwidth for 1 to 10 instances, its flame graphs, and ten seconds of pings.
    - role: isobench.testbed.iperf3
      tags: [bandwidth, iperf3]
      vars:
        sandbox_instances: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default='1,2,5,10', paper=range(1, 11) | list) }}"
    - role: isobench.testbed.iperf3
      tags: [flames, iperf3]
      vars: {campaign_observers: [profile]}
    - role: isobench.testbed.ping
      tags: [ping]

    # Section 6.3: 1 GiB mapped in pieces of 4 KiB to 1 MiB, with and without munmap. The paper reused its VM, so the
    # host had already given it the memory that is touched.
    - role: isobench.testbed.mmap
      tags: [mmap]
      vars: {campaign_warmup: 1}

    # Section 7.2: a file of 1 GiB, in the same sizes. Firecracker also writes after a reboot, and reads with one of its
    # two caches warm.
    - role: isobench.testbed.file_io
      tags: [write, file_io]
      vars: {file_io_operations: write}
    - role: isobench.testbed.file_io
      tags: [write_rebooted, file_io]
      vars: {file_io_operations: write, file_io_targets: disk, file_io_sandboxes: [reused, fresh]}
    - role: isobench.testbed.file_io
      tags: [read, file_io]
      vars: {file_io_operations: read}
    - role: isobench.testbed.file_io
      tags: [read_warm, file_io]
      vars: {file_io_operations: read, file_io_drop: [guest, host]}

    - {role: isobench.testbed.gcov_campaign, tags: always}
