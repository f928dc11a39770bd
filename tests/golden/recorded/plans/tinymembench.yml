two-socket server:
  campaign: golden
  disk_dir: /var/lib/isobench/scratch
  id: golden
  images: {agent: /var/lib/isobench/store/agent, guest_kernel: /var/lib/isobench/store/guest_kernel, node_tools: /var/lib/isobench/store/node_tools, osv_agent: /var/lib/isobench/store/osv_agent, userland_with_memory_kernels: /var/lib/isobench/store/userland_with_memory_kernels_systemd}
  left_out: kata_9p kata_dax lxc_zfs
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
  platforms: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue crun docker docker_host docker_layered firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor gvisor_cached gvisor_docker gvisor_host gvisor_kvm gvisor_nooverlay gvisor_ptrace kata kata_cloud_hypervisor kata_firecracker lxc lxc_systemd native osv osv_firecracker osv_microvm osv_plain podman podman_runc qemu qemu_directsync qemu_hugepages qemu_microvm qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: []
  unlike locks.yml: {}
  recipes: {agent: 4736af4a56c4, guest_kernel: 9cd1fbe0db51, node_tools: eaf8ca670925, osv_agent: 1c76866446f2, runtimes: 369202d30c0e, userland_with_memory_kernels_systemd: 14f4a7669b87}
  cases not run: []
  cases:
    tinymembench all:
      command: [memory_probe, small]
      duration: 25.0
      expect: [checksum ok]
      files: {}
      image: userland_with_memory_kernels
      network: false
      packages: [gcc, libc6-dev]
      parser: tinymembench
      prepare: []
      revised: [program]
      settings: {program: isobench}
      target: root
      time_limit: 675.0
      uses: []
small node without KVM:
  left_out: cloud_hypervisor cloud_hypervisor_cached cloud_hypervisor_single_queue firecracker firecracker_async firecracker_cached firecracker_cached_unsafe_mmio firecracker_jailer firecracker_mmio firecracker_unsafe gvisor_kvm kata kata_9p kata_cloud_hypervisor kata_dax kata_firecracker lxc_zfs osv_firecracker osv_microvm qemu_microvm
  releases: ''
  platforms: crun docker docker_host docker_layered gvisor gvisor_cached gvisor_docker gvisor_host gvisor_nooverlay gvisor_ptrace lxc lxc_systemd native osv osv_plain podman podman_runc qemu qemu_directsync qemu_hugepages qemu_pinned qemu_plain qemu_qboot qemu_qcow2 qemu_unsafe qemu_vhost qemu_writeback qemu_writethrough runc runsc
  unlike platforms.yml: ['osv qemu qemu_directsync qemu_hugepages qemu_pinned qemu_qboot qemu_qcow2 qemu_unsafe qemu_writeback qemu_writethrough -> {emulated: True, options: {accelerator: tcg, vhost: False}}', 'osv_plain qemu_plain qemu_vhost -> {emulated: True, options: {accelerator: tcg}}']
  cases: {}
