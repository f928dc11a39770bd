two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, userland_with_probes: /var/lib/isobench/store/userland_with_probes_systemd}
  left_out: kata_9p kata_dax lxc_zfs osv osv_firecracker osv_microvm osv_plain
  method: 2
  node: node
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
  platforms: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue crun docker docker_host docker_layered firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor gvisor_cached gvisor_docker gvisor_host gvisor_kvm gvisor_nooverlay gvisor_ptrace kata kata_cloud_hypervisor kata_firecracker lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_microvm qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: []
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, runtimes: 369202d30c0e, userland_with_probes_systemd: 7ebf9c0c5a1e}
  cases not run: []
  cases:
    file_io read-4k-drop_both-reused-disk:
      command: [file_probe, read, data, '268435456', '4096']
      drop: both
      duration: 2.0
      expect: [checksum ok]
      files: {}
      image: userland_with_probes
      metrics:
        read_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        total_time: {headline: false, pattern: ^total_time (\S+), unit: s}
      network: false
      packages: [gcc, libc6-dev]
      parser: null
      prepare: []
      settings: {block_size: 4096, drop: both, operation: read, sandbox: reused, size: 268435456, target: disk}
      setup: [file_probe, lay, data, '268435456', '4096']
      space: 268435456
      target: disk
      time_limit: 606.0
      uncached: true
      uses: [disk]
    file_io read-64k-drop_both-reused-disk:
      command: [file_probe, read, data, '268435456', '65536']
      settings: {block_size: 65536}
      setup: [file_probe, lay, data, '268435456', '65536']
    file_io read-1m-drop_both-reused-disk:
      command: [file_probe, read, data, '268435456', '1048576']
      settings: {block_size: 1048576}
      setup: [file_probe, lay, data, '268435456', '1048576']
    file_io write-4k-drop_both-reused-disk:
      command: [file_probe, write, data, '268435456', '4096']
      metrics:
        write_bandwidth: {headline: true, pattern: ^bandwidth (\S+), unit: B/s}
        read_bandwidth: (absent)
      settings: {block_size: 4096, operation: write}
      setup: [file_probe, lay, data, '268435456', '4096']
    file_io write-64k-drop_both-reused-disk:
      command: [file_probe, write, data, '268435456', '65536']
      settings: {block_size: 65536}
      setup: [file_probe, lay, data, '268435456', '65536']
    file_io write-1m-drop_both-reused-disk:
      command: [file_probe, write, data, '268435456', '1048576']
      settings: {block_size: 1048576}
      setup: [file_probe, lay, data, '268435456', '1048576']
small node without KVM:
  left_out: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor_kvm kata kata_9p kata_cloud_hypervisor kata_dax kata_firecracker lxc_zfs osv osv_firecracker osv_microvm osv_plain qemu_microvm
  releases: ''
  platforms: crun docker docker_host docker_layered gvisor gvisor_cached gvisor_docker gvisor_host gvisor_nooverlay gvisor_ptrace lxc lxc_systemd native podman podman_runc qemu qemu_directsync qemu_hugepages qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: ['qemu qemu_directsync qemu_hugepages qemu_pinned qemu_qboot qemu_qcow2 qemu_unsafe qemu_writeback qemu_writethrough -> {emulated: True, options: {accelerator: tcg, vhost: False}}', 'qemu_plain qemu_vhost -> {emulated: True, options: {accelerator: tcg}}']
  cases: {}
