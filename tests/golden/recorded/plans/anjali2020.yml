two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, gcov_kernel: /var/lib/isobench/store/gcov_kernel, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, observers: /var/lib/isobench/store/observers, userland: /var/lib/isobench/store/userland, userland_iperf3: /var/lib/isobench/store/userland_iperf3, userland_iputils-ping: /var/lib/isobench/store/userland_iputils-ping, userland_sysbench: /var/lib/isobench/store/userland_sysbench, userland_with_probes: /var/lib/isobench/store/userland_with_probes}
  left_out: ''
  method: 2
  node: node
  observing:
    cpus: [0, 1, 2, 3, 11, 15, 16, 17, 18, 19, 27, 31]
    directories: []
    functions: [do_mmap, is_skb_forwardable]
    profile_rules:
    - category: runtime
      files: [runsc*, qemu-*, firecracker*, cloud-hyperv*, virtiofsd*]
      threads: [qemu-*, CPU */*, IO iothread*, firecracker*, fc_*, cloud-hyperv*, virtiofsd*, containerd*, docker*, podman, conmon]
    - category: application
      files: ['*']
    - category: guest
      event: cpu-clock
      innermost: [vcpu_enter_guest*, vcpu_run*, kvm_arch_vcpu_ioctl_run]
    - category: ept_handling
      within: [handle_ept_*, npf_interception, kvm_mmu_page_fault, '*tdp_page_fault', kvm_mmu_notifier_*]
    - category: scheduling
      within: [schedule, __schedule, try_to_wake_up, __wake_up*, do_futex, do_sched_yield, kvm_vcpu_halt, kvm_vcpu_block, do_epoll_wait, do_sys_poll, do_select, '*nanosleep']
    - category: network
      within: [sock_*, __sys_send*, __sys_recv*, net_rx_action, tun_*, handle_rx*, handle_tx*]
    - category: filesystem
      within: [vfs_*, ksys_read, ksys_write, '*_sys_pread*', '*_sys_pwrite*', '*_sys_io_*', io_wq_*, do_sys_openat2, filp_close, __fput, blk_*]
    - category: memory
      within: ['*exc_page_fault', handle_mm_fault, ksys_mmap_pgoff, '*_sys_munmap', '*_sys_mremap', '*_sys_mprotect', '*_sys_madvise', '*_sys_brk', exit_mmap, dup_mmap]
    - category: mode_transition
      innermost: [entry_SYSCALL_64*, do_syscall_64, x64_sys_call, syscall_*, '*exit_to_user_mode*']
      within: [__secure_computing, arch_do_signal_or_restart, '*_sys_rt_sigreturn', '*_sys_ptrace', ptrace_stop, kvm_vcpu_ioctl]
  prefix: /var/lib/isobench
  profile: default
  releases: firecracker
  repetitions: 8
  reset: caches
  sandbox:
    cpus: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
    guest_memory: 8589934592
    memory: 8589934592
    vcpus: 1
  seed: 0
  study:
    left_out: {}
    name: anjali2020
  platforms: docker firecracker_cached_unsafe_mmio gvisor_kvm_docker gvisor_kvm_gofer gvisor_kvm_host native
  unlike platforms.yml: ['firecracker_cached_unsafe_mmio -> {programs: {jailer: (absent)}}', 'gvisor_kvm_docker -> {driver: gvisor_under_docker, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: kvm}, programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {containerd: "distributions", docker: "distributions", docker_cli: "distributions", runc: "distributions"}}', 'gvisor_kvm_gofer -> {driver: gvisor, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox,
      overlay: none, platform: kvm}, programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, unsupported: {}, versions: {}}', 'gvisor_kvm_host -> {driver: gvisor, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: host, overlay: none, platform: kvm}, programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, unsupported: {}, versions: {}}']
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, gcov_kernel: 60c3b9beab1f, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, observers: faa90879bbd1, runtimes: 369202d30c0e, userland: 93cadc710863, userland_iperf3: 925e702b3973, userland_iputils-ping: e84e4f6c7d69, userland_sysbench: acc12bbdd1b9, userland_with_probes: 7ebafa3b65b0}
  cases not run: ['docker -> [32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'gvisor_kvm_docker -> [1, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'gvisor_kvm_gofer -> [2, 3, 4, 5, 6, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'gvisor_kvm_host -> [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'native -> [1, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]']
  cases:
    command syscalls sleep 1+syscalls:
      command: [sleep, '1']
      duration: 0.0
      files: {}
      image: userland
      network: true
      observers: [syscalls]
      packages: []
      parser: null
      prepare: []
      settings:
        line: [sleep, '1']
        network: true
        packages: []
        runs: 1
      target: root
      time_limit: 600.0
      uses: []
    startup coverage warm-c1-network=on+coverage:
      command: [bash, -c, until ((SECONDS >= $0)); do "$@" > /dev/null || exit; done; exec "$@", '30', 'true']
      duration: 30.0
      observers: [coverage]
      settings: {cold: false, concurrency: 1, kernel: general, starts: 1, line: (absent), packages: (absent), runs: (absent)}
      starts: 1
      starts_with_network: true
      time_limit: 690.0
    sysbench_cpu coverage primes20000-t1+coverage:
      command: [bash, -c, until ((SECONDS >= $0)); do "$@" > /dev/null || exit; done; exec "$@", '30', sysbench, cpu, --cpu-max-prime=20000, --threads=1, --time=10, run]
      duration: 40.0
      image: userland_sysbench
      network: false
      packages: [sysbench]
      parser: sysbench
      settings: {max_prime: 20000, runtime: 10, threads: 1, cold: (absent), concurrency: (absent), kernel: (absent), network: (absent), starts: (absent)}
      time_limit: 720.0
      starts: (absent)
      starts_with_network: (absent)
    iperf3 coverage tcp-out-s1+coverage:
      addressed: true
      client:
        command: [iperf3, --client, <server>, --json, --interval, '0', --time, '30', --parallel, '1', --reverse]
        cpus: [1]
        load: []
        ports: [5201]
        threads: 1
      command: [iperf3, --server, --version4, --interval, '0']
      duration: 30.0
      image: userland_iperf3
      network: true
      packages: [iperf3]
      parser: iperf3
      per_byte: true
      record: {congestion_control: '"sender_tcp_congestion":\s*"(\w+)"'}
      settings: {direction: out, mtu: 1500, runtime: 30, socket_buffer: 0, streams: 1, max_prime: (absent), threads: (absent)}
      time_limit: 690.0
    mmap coverage 1m-munmap+coverage:
      command: [bash, -c, until ((SECONDS >= $0)); do "$@" > /dev/null || exit; done; exec "$@", '30', mmap_probe, '1073741824', '1048576', '1']
      duration: 32.0
      expect: [checksum ok]
      image: userland_with_probes
      metrics:
        allocation_time: {headline: true, pattern: ^allocation_time (\S+), unit: s}
        total_time: {headline: false, pattern: ^total_time (\S+), unit: s}
        touch_time: {headline: true, pattern: ^touch_time (\S+), unit: s}
      network: false
      packages: [gcc, libc6-dev]
      parser: null
      settings: {munmap: true, piece_size: 1048576, size: 1073741824, direction: (absent), mtu: (absent), runtime: (absent), socket_buffer: (absent), streams: (absent)}
      time_limit: 696.0
      addressed: (absent)
      client: (absent)
      per_byte: (absent)
      record: (absent)
    file_io coverage write-1m-drop_both-reused-root+coverage:
      command: [bash, -c, until ((SECONDS >= $0)); do "$@" > /dev/null || exit; done; exec "$@", '30', file_probe, write, data, '1073741824', '1048576']
      drop: both
      duration: 36.0
      metrics:
        write_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        allocation_time: (absent)
        touch_time: (absent)
      settings: {block_size: 1048576, drop: both, operation: write, sandbox: reused, target: root, munmap: (absent), piece_size: (absent)}
      setup: [file_probe, lay, data, '1073741824', '1048576']
      space: 1073741824
      time_limit: 708.0
      uncached: true
      uses: [disk]
    sysbench_cpu cpu primes20000-t1-instances=1:
      command: [sysbench, cpu, --cpu-max-prime=20000, --threads=1, --time=10, run]
      duration: 10.0
      image: userland_sysbench
      packages: [sysbench]
      parser: sysbench
      settings: {max_prime: 20000, runtime: 10, threads: 1, block_size: (absent), drop: (absent), operation: (absent), sandbox: (absent), size: (absent), target: (absent)}
      time_limit: 630.0
      uses: []
      drop: (absent)
      expect: (absent)
      metrics: (absent)
      observers: (absent)
      setup: (absent)
      space: (absent)
      uncached: (absent)
    sysbench_cpu cpu primes20000-t1-instances=10:
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        guest_memory: 8589934592
        memory: 8589934592
        more_instances:
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        vcpus: 1
    llc_probe llc chase-1m-instances=1:
      command: [llc_probe, chase, '1048576', '10.0']
      expect: [checksum ok]
      image: userland_with_probes
      metrics:
        line_time: {headline: false, pattern: ^line_time (\S+), unit: s}
        probe_rate: {headline: true, pattern: ^probe_rate (\S+), unit: op/s}
      packages: [gcc, libc6-dev]
      parser: null
      settings: {order: chase, size: 1048576, max_prime: (absent), threads: (absent)}
      sandbox: (absent)
    llc_probe llc chase-1m-instances=10:
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        guest_memory: 8589934592
        memory: 8589934592
        more_instances:
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        vcpus: 1
    iperf3 bandwidth tcp-out-s1-instances=1:
      addressed: true
      client:
        command: [iperf3, --client, <server>, --json, --interval, '0', --time, '10', --parallel, '1', --reverse]
        cpus: [1]
        load: []
        ports: [5201]
        threads: 1
      command: [iperf3, --server, --version4, --interval, '0']
      image: userland_iperf3
      network: true
      packages: [iperf3]
      parser: iperf3
      per_byte: true
      record: {congestion_control: '"sender_tcp_congestion":\s*"(\w+)"'}
      settings: {direction: out, mtu: 1500, socket_buffer: 0, streams: 1, order: (absent), size: (absent)}
      expect: (absent)
      metrics: (absent)
      sandbox: (absent)
    iperf3 bandwidth tcp-out-s1-instances=2:
      client:
        cpus: [1, 2]
      sandbox:
        cpus: [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        guest_memory: 8589934592
        memory: 8589934592
        more_instances:
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        vcpus: 1
    iperf3 bandwidth tcp-out-s1-instances=5:
      client:
        cpus: [0, 1, 2, 3, 11]
      sandbox:
        more_instances:
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
    iperf3 bandwidth tcp-out-s1-instances=10:
      client:
        cpus: [0, 1, 2, 3, 11, 15, 16, 17, 18, 19]
      sandbox:
        more_instances:
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
        - [4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 20, 21, 22, 23, 24, 25, 26, 28, 29, 30]
    iperf3 flames tcp-out-s1+profile:
      client:
        cpus: [1]
      observers: [profile]
      sandbox: (absent)
    ping ping icmp-56:
      command: [ping, '-4', -n, -c, '100', -i, '0.1', -s, '56', <peer>]
      image: userland_iputils-ping
      packages: [iputils-ping]
      parser: ping
      settings: {count: 100, interval: 0.1, size: 56, direction: (absent), mtu: (absent), runtime: (absent), socket_buffer: (absent), streams: (absent)}
      uses: [glibc]
      client: (absent)
      observers: (absent)
      per_byte: (absent)
      record: (absent)
    mmap mmap 4k-munmap:
      command: [mmap_probe, '1073741824', '4096', '1']
      duration: 2.0
      expect: [checksum ok]
      image: userland_with_probes
      metrics:
        allocation_time: {headline: true, pattern: ^allocation_time (\S+), unit: s}
        total_time: {headline: false, pattern: ^total_time (\S+), unit: s}
        touch_time: {headline: true, pattern: ^touch_time (\S+), unit: s}
      network: false
      packages: [gcc, libc6-dev]
      parser: null
      settings: {munmap: true, piece_size: 4096, size: 1073741824, count: (absent), interval: (absent)}
      time_limit: 606.0
      uses: [warmup]
      warmup: {}
      addressed: (absent)
    mmap mmap 4k-kept:
      command: [mmap_probe, '1073741824', '4096', '0']
      settings: {munmap: false}
    mmap mmap 16k-munmap:
      command: [mmap_probe, '1073741824', '16384', '1']
      settings: {munmap: true, piece_size: 16384}
    mmap mmap 16k-kept:
      command: [mmap_probe, '1073741824', '16384', '0']
      settings: {munmap: false}
    mmap mmap 64k-munmap:
      command: [mmap_probe, '1073741824', '65536', '1']
      settings: {munmap: true, piece_size: 65536}
    mmap mmap 64k-kept:
      command: [mmap_probe, '1073741824', '65536', '0']
      settings: {munmap: false}
    mmap mmap 256k-munmap:
      command: [mmap_probe, '1073741824', '262144', '1']
      settings: {munmap: true, piece_size: 262144}
    mmap mmap 256k-kept:
      command: [mmap_probe, '1073741824', '262144', '0']
      settings: {munmap: false}
    mmap mmap 1m-munmap:
      command: [mmap_probe, '1073741824', '1048576', '1']
      settings: {munmap: true, piece_size: 1048576}
    mmap mmap 1m-kept:
      command: [mmap_probe, '1073741824', '1048576', '0']
      settings: {munmap: false}
    file_io write write-4k-drop_both-reused-root:
      command: [file_probe, write, data, '1073741824', '4096']
      drop: both
      duration: 6.0
      metrics:
        write_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        allocation_time: (absent)
        touch_time: (absent)
      settings: {block_size: 4096, drop: both, operation: write, sandbox: reused, target: root, munmap: (absent), piece_size: (absent)}
      setup: [file_probe, lay, data, '1073741824', '4096']
      space: 1073741824
      time_limit: 618.0
      uncached: true
      uses: [disk]
      warmup: (absent)
    file_io write write-16k-drop_both-reused-root:
      command: [file_probe, write, data, '1073741824', '16384']
      settings: {block_size: 16384}
      setup: [file_probe, lay, data, '1073741824', '16384']
    file_io write write-64k-drop_both-reused-root:
      command: [file_probe, write, data, '1073741824', '65536']
      settings: {block_size: 65536}
      setup: [file_probe, lay, data, '1073741824', '65536']
    file_io write write-256k-drop_both-reused-root:
      command: [file_probe, write, data, '1073741824', '262144']
      settings: {block_size: 262144}
      setup: [file_probe, lay, data, '1073741824', '262144']
    file_io write write-1m-drop_both-reused-root:
      command: [file_probe, write, data, '1073741824', '1048576']
      settings: {block_size: 1048576}
      setup: [file_probe, lay, data, '1073741824', '1048576']
    file_io write_rebooted write-4k-drop_both-reused-disk:
      command: [file_probe, write, data, '1073741824', '4096']
      settings: {block_size: 4096, target: disk}
      setup: [file_probe, lay, data, '1073741824', '4096']
      target: disk
    file_io write_rebooted write-4k-drop_both-fresh-disk:
      fresh: true
      settings: {sandbox: fresh}
    file_io write_rebooted write-16k-drop_both-reused-disk:
      command: [file_probe, write, data, '1073741824', '16384']
      settings: {block_size: 16384, sandbox: reused}
      setup: [file_probe, lay, data, '1073741824', '16384']
      fresh: (absent)
    file_io write_rebooted write-16k-drop_both-fresh-disk:
      fresh: true
      settings: {sandbox: fresh}
    file_io write_rebooted write-64k-drop_both-reused-disk:
      command: [file_probe, write, data, '1073741824', '65536']
      settings: {block_size: 65536, sandbox: reused}
      setup: [file_probe, lay, data, '1073741824', '65536']
      fresh: (absent)
    file_io write_rebooted write-64k-drop_both-fresh-disk:
      fresh: true
      settings: {sandbox: fresh}
    file_io write_rebooted write-256k-drop_both-reused-disk:
      command: [file_probe, write, data, '1073741824', '262144']
      settings: {block_size: 262144, sandbox: reused}
      setup: [file_probe, lay, data, '1073741824', '262144']
      fresh: (absent)
    file_io write_rebooted write-256k-drop_both-fresh-disk:
      fresh: true
      settings: {sandbox: fresh}
    file_io write_rebooted write-1m-drop_both-reused-disk:
      command: [file_probe, write, data, '1073741824', '1048576']
      settings: {block_size: 1048576, sandbox: reused}
      setup: [file_probe, lay, data, '1073741824', '1048576']
      fresh: (absent)
    file_io write_rebooted write-1m-drop_both-fresh-disk:
      fresh: true
      settings: {sandbox: fresh}
    file_io read read-4k-drop_both-reused-root:
      command: [file_probe, read, data, '1073741824', '4096']
      metrics:
        read_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        write_bandwidth: (absent)
      settings: {block_size: 4096, operation: read, sandbox: reused, target: root}
      setup: [file_probe, lay, data, '1073741824', '4096']
      target: root
      fresh: (absent)
    file_io read read-16k-drop_both-reused-root:
      command: [file_probe, read, data, '1073741824', '16384']
      settings: {block_size: 16384}
      setup: [file_probe, lay, data, '1073741824', '16384']
    file_io read read-64k-drop_both-reused-root:
      command: [file_probe, read, data, '1073741824', '65536']
      settings: {block_size: 65536}
      setup: [file_probe, lay, data, '1073741824', '65536']
    file_io read read-256k-drop_both-reused-root:
      command: [file_probe, read, data, '1073741824', '262144']
      settings: {block_size: 262144}
      setup: [file_probe, lay, data, '1073741824', '262144']
    file_io read read-1m-drop_both-reused-root:
      command: [file_probe, read, data, '1073741824', '1048576']
      settings: {block_size: 1048576}
      setup: [file_probe, lay, data, '1073741824', '1048576']
    file_io read_warm read-4k-drop_guest-reused-root:
      command: [file_probe, read, data, '1073741824', '4096']
      drop: guest
      settings: {block_size: 4096, drop: guest}
      setup: [file_probe, lay, data, '1073741824', '4096']
      uncached: (absent)
    file_io read_warm read-4k-drop_host-reused-root:
      drop: host
      settings: {drop: host}
    file_io read_warm read-16k-drop_guest-reused-root:
      command: [file_probe, read, data, '1073741824', '16384']
      drop: guest
      settings: {block_size: 16384, drop: guest}
      setup: [file_probe, lay, data, '1073741824', '16384']
    file_io read_warm read-16k-drop_host-reused-root:
      drop: host
      settings: {drop: host}
    file_io read_warm read-64k-drop_guest-reused-root:
      command: [file_probe, read, data, '1073741824', '65536']
      drop: guest
      settings: {block_size: 65536, drop: guest}
      setup: [file_probe, lay, data, '1073741824', '65536']
    file_io read_warm read-64k-drop_host-reused-root:
      drop: host
      settings: {drop: host}
    file_io read_warm read-256k-drop_guest-reused-root:
      command: [file_probe, read, data, '1073741824', '262144']
      drop: guest
      settings: {block_size: 262144, drop: guest}
      setup: [file_probe, lay, data, '1073741824', '262144']
    file_io read_warm read-256k-drop_host-reused-root:
      drop: host
      settings: {drop: host}
    file_io read_warm read-1m-drop_guest-reused-root:
      command: [file_probe, read, data, '1073741824', '1048576']
      drop: guest
      settings: {block_size: 1048576, drop: guest}
      setup: [file_probe, lay, data, '1073741824', '1048576']
    file_io read_warm read-1m-drop_host-reused-root:
      drop: host
      settings: {drop: host}
small node without KVM:
  images: {guest_kernel: (absent)}
  left_out: firecracker_cached_unsafe_mmio gvisor_kvm_docker gvisor_kvm_gofer gvisor_kvm_host
  observing:
    cpus: [0, 1, 2, 3]
  releases: ''
  sandbox:
    cpus: [0, 1, 2, 3]
  platforms: docker gvisor_systrap_docker gvisor_systrap_gofer gvisor_systrap_host native
  unlike platforms.yml: ['gvisor_systrap_docker -> {driver: gvisor_under_docker, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: systrap}, programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, tree: /var/lib/isobench/store/runtimes, unsupported: {}, versions: {containerd: "distributions", docker: "distributions", docker_cli: "distributions", runc: "distributions"}}', 'gvisor_systrap_gofer -> {driver: gvisor, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: sandbox, overlay: none, platform: systrap}, programs: {runsc:
      /var/lib/isobench/store/gvisor/tree/bin/runsc}, unsupported: {}, versions: {}}', 'gvisor_systrap_host -> {driver: gvisor, emulated: False, options: {directfs: False, file_access_mounts: shared, force_direct: False, network: host, overlay: none, platform: systrap}, programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}, unsupported: {}, versions: {}}']
  recipes: {guest_kernel: (absent)}
  cases not run: ['docker -> [32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'gvisor_systrap_docker -> [1, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'gvisor_systrap_gofer -> [2, 3, 4, 5, 6, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'gvisor_systrap_host -> [2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]', 'native -> [1, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56]']
  cases:
    iperf3 coverage tcp-out-s1+coverage:
      client:
        cpus: [0]
      sandbox:
        cpus: [1, 2, 3]
        guest_memory: 8589934592
        memory: 8589934592
        vcpus: 1
    sysbench_cpu cpu primes20000-t1-instances=10:
      sandbox:
        cpus: [0, 1, 2, 3]
        more_instances:
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        - [0, 1, 2, 3]
        guest_memory: (absent)
        memory: (absent)
        vcpus: (absent)
      client: (absent)
    llc_probe llc chase-1m-instances=10: {}
    iperf3 bandwidth tcp-out-s1-instances=1:
      client:
        cpus: [0]
      sandbox:
        cpus: [1, 2, 3]
        guest_memory: 8589934592
        memory: 8589934592
        vcpus: 1
        more_instances: (absent)
    iperf3 bandwidth tcp-out-s1-instances=2:
      sandbox:
        more_instances:
        - [1, 2, 3]
        guest_memory: (absent)
        memory: (absent)
        vcpus: (absent)
    iperf3 bandwidth tcp-out-s1-instances=5:
      sandbox:
        more_instances:
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
    iperf3 bandwidth tcp-out-s1-instances=10:
      sandbox:
        more_instances:
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
        - [1, 2, 3]
    iperf3 flames tcp-out-s1+profile:
      sandbox: {guest_memory: 8589934592, memory: 8589934592, vcpus: 1, more_instances: (absent)}
