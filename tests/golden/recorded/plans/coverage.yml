two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, gcov_kernel: /var/lib/isobench/store/gcov_kernel, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, osv_agent: /var/lib/isobench/store/osv_agent, userland_iperf3: /var/lib/isobench/store/userland_iperf3_systemd, userland_sysbench: /var/lib/isobench/store/userland_sysbench_systemd, userland_with_probes: /var/lib/isobench/store/userland_with_probes_systemd}
  left_out: kata_9p kata_dax lxc_zfs
  method: 2
  node: node
  observing:
    cpus: [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
    directories: []
    functions: [do_mmap]
  prefix: /var/lib/isobench
  profile: default
  releases: firecracker
  repetitions: 10
  reset: caches
  sandbox:
    cpus: [1, 2]
    guest_memory: 1073741824
    huge_pages: never
    memory: 1073741824
    vcpus: 2
  seed: 0
  platforms: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue crun docker docker_host docker_layered firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor gvisor_cached gvisor_docker gvisor_host gvisor_kvm gvisor_nooverlay gvisor_ptrace kata kata_cloud_hypervisor kata_firecracker lxc lxc_systemd native osv osv_firecracker osv_microvm osv_plain podman podman_runc qemu qemu_directsync qemu_hugepages qemu_microvm qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: []
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, gcov_kernel: 60c3b9beab1f, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, osv_agent: 1c76866446f2, runtimes: 369202d30c0e, userland_iperf3_systemd: 343f5f32aa71, userland_sysbench_systemd: dbc6ced3285b, userland_with_probes_systemd: 7ebf9c0c5a1e}
  cases not run: ['osv osv_firecracker osv_microvm osv_plain -> [14, 15, 16, 17, 18, 19]']
  cases:
    sysbench_cpu primes20000-t1+coverage:
      command: [sysbench, cpu, --cpu-max-prime=20000, --threads=1, --time=10, run]
      duration: 10.0
      files: {}
      image: userland_sysbench
      network: false
      observers: [coverage]
      packages: [sysbench]
      parser: sysbench
      prepare: []
      settings: {max_prime: 20000, runtime: 10, threads: 1}
      target: root
      time_limit: 630.0
      uses: []
    iperf3 tcp-in-s1+coverage:
      addressed: true
      client:
        command: [iperf3, --client, <server>, --json, --interval, '0', --time, '10', --parallel, '1']
        cpus: [4]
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
      settings: {direction: in, mtu: 1500, socket_buffer: 0, streams: 1, max_prime: (absent), threads: (absent)}
    iperf3 tcp-out-s1+coverage:
      client:
        command: [iperf3, --client, <server>, --json, --interval, '0', --time, '10', --parallel, '1', --reverse]
      settings: {direction: out}
    mmap 4k-munmap+coverage:
      command: [mmap_probe, '536870912', '4096', '1']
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
      settings: {munmap: true, piece_size: 4096, size: 536870912, direction: (absent), mtu: (absent), runtime: (absent), socket_buffer: (absent), streams: (absent)}
      time_limit: 606.0
      addressed: (absent)
      client: (absent)
      per_byte: (absent)
      record: (absent)
    mmap 4k-kept+coverage:
      command: [mmap_probe, '536870912', '4096', '0']
      settings: {munmap: false}
    mmap 16k-munmap+coverage:
      command: [mmap_probe, '536870912', '16384', '1']
      settings: {munmap: true, piece_size: 16384}
    mmap 16k-kept+coverage:
      command: [mmap_probe, '536870912', '16384', '0']
      settings: {munmap: false}
    mmap 64k-munmap+coverage:
      command: [mmap_probe, '536870912', '65536', '1']
      settings: {munmap: true, piece_size: 65536}
    mmap 64k-kept+coverage:
      command: [mmap_probe, '536870912', '65536', '0']
      settings: {munmap: false}
    mmap 256k-munmap+coverage:
      command: [mmap_probe, '536870912', '262144', '1']
      settings: {munmap: true, piece_size: 262144}
    mmap 256k-kept+coverage:
      command: [mmap_probe, '536870912', '262144', '0']
      settings: {munmap: false}
    mmap 1m-munmap+coverage:
      command: [mmap_probe, '536870912', '1048576', '1']
      settings: {munmap: true, piece_size: 1048576}
    mmap 1m-kept+coverage:
      command: [mmap_probe, '536870912', '1048576', '0']
      settings: {munmap: false}
    file_io read-4k-drop_both-reused-disk+coverage:
      command: [file_probe, read, data, '268435456', '4096']
      drop: both
      metrics:
        read_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        allocation_time: (absent)
        touch_time: (absent)
      settings: {block_size: 4096, drop: both, operation: read, sandbox: reused, size: 268435456, target: disk, munmap: (absent), piece_size: (absent)}
      setup: [file_probe, lay, data, '268435456', '4096']
      space: 268435456
      target: disk
      uncached: true
      uses: [disk]
    file_io read-64k-drop_both-reused-disk+coverage:
      command: [file_probe, read, data, '268435456', '65536']
      settings: {block_size: 65536}
      setup: [file_probe, lay, data, '268435456', '65536']
    file_io read-1m-drop_both-reused-disk+coverage:
      command: [file_probe, read, data, '268435456', '1048576']
      settings: {block_size: 1048576}
      setup: [file_probe, lay, data, '268435456', '1048576']
    file_io write-4k-drop_both-reused-disk+coverage:
      command: [file_probe, write, data, '268435456', '4096']
      metrics:
        write_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        read_bandwidth: (absent)
      settings: {block_size: 4096, operation: write}
      setup: [file_probe, lay, data, '268435456', '4096']
    file_io write-64k-drop_both-reused-disk+coverage:
      command: [file_probe, write, data, '268435456', '65536']
      settings: {block_size: 65536}
      setup: [file_probe, lay, data, '268435456', '65536']
    file_io write-1m-drop_both-reused-disk+coverage:
      command: [file_probe, write, data, '268435456', '1048576']
      settings: {block_size: 1048576}
      setup: [file_probe, lay, data, '268435456', '1048576']
small node without KVM:
  left_out: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor_kvm kata kata_9p kata_cloud_hypervisor kata_dax kata_firecracker lxc_zfs osv_firecracker osv_microvm qemu_microvm
  observing:
    cpus: [0, 3]
  releases: ''
  platforms: crun docker docker_host docker_layered gvisor gvisor_cached gvisor_docker gvisor_host gvisor_nooverlay gvisor_ptrace lxc lxc_systemd native osv osv_plain podman podman_runc qemu qemu_directsync qemu_hugepages qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: ['osv qemu qemu_directsync qemu_hugepages qemu_pinned qemu_qboot qemu_qcow2 qemu_unsafe qemu_writeback qemu_writethrough -> {emulated: True, options: {accelerator: tcg, vhost: False}}', 'osv_plain qemu_plain qemu_vhost -> {emulated: True, options: {accelerator: tcg}}']
  cases not run: ['osv osv_plain -> [14, 15, 16, 17, 18, 19]']
  cases:
    iperf3 tcp-in-s1+coverage:
      client:
        cpus: [3]
    iperf3 tcp-out-s1+coverage: {}
