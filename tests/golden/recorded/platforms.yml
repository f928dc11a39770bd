packaged:
  cloud_hypervisor:
    driver: cloud_hypervisor
    emulated: false
    options: {direct: true, multiqueue: true}
    programs: {cloud-hypervisor: /var/lib/isobench/store/cloud_hypervisor/tree/bin/cloud-hypervisor}
    unsupported: {}
    versions: {cloud_hypervisor: '53.0'}
  cloud_hypervisor_cached:
    driver: cloud_hypervisor
    emulated: false
    options: {direct: false, multiqueue: true}
    programs: {cloud-hypervisor: /var/lib/isobench/store/cloud_hypervisor/tree/bin/cloud-hypervisor}
    unsupported: {}
    versions: {cloud_hypervisor: '53.0'}
  cloud_hypervisor_single_queue:
    driver: cloud_hypervisor
    emulated: false
    options: {direct: true, multiqueue: false}
    programs: {cloud-hypervisor: /var/lib/isobench/store/cloud_hypervisor/tree/bin/cloud-hypervisor}
    unsupported: {}
    versions: {cloud_hypervisor: '53.0'}
  crun:
    driver: bare
    emulated: false
    options: {runtime: crun}
    programs: {crun: /usr/bin/crun}
    unsupported: {}
    versions: {crun: distribution's}
  docker:
    driver: docker
    emulated: false
    options: {data: volume, network: bridge}
    programs: {containerd: /usr/bin/containerd, containerd-shim-runc-v2: /usr/bin/containerd-shim-runc-v2, docker: /usr/bin/docker, dockerd: /usr/bin/dockerd, runc: /usr/bin/runc}
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  docker_host:
    driver: docker
    emulated: false
    options: {data: volume, network: host}
    programs: {containerd: /usr/bin/containerd, containerd-shim-runc-v2: /usr/bin/containerd-shim-runc-v2, docker: /usr/bin/docker, dockerd: /usr/bin/dockerd, runc: /usr/bin/runc}
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  docker_layered:
    driver: docker
    emulated: false
    options: {data: layered, network: bridge}
    programs: {containerd: /usr/bin/containerd, containerd-shim-runc-v2: /usr/bin/containerd-shim-runc-v2, docker: /usr/bin/docker, dockerd: /usr/bin/dockerd, runc: /usr/bin/runc}
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  firecracker:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  firecracker_async:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Async, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  firecracker_cached:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: false, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  firecracker_cached_unsafe_mmio:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: false, io_engine: Sync, jailer: false, pci: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  firecracker_jailer:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Sync, jailer: true, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  firecracker_mmio:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Sync, jailer: false, pci: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  firecracker_unsafe:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: true, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.16.1}
  gvisor:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
  gvisor_cached:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
  gvisor_docker:
    driver: gvisor_under_docker
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {containerd: /usr/bin/containerd, containerd-shim-runc-v2: /usr/bin/containerd-shim-runc-v2, docker: /usr/bin/docker, dockerd: /usr/bin/dockerd, runc: /usr/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  gvisor_host:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: host, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
  gvisor_kvm:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: kvm}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
  gvisor_nooverlay:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: none, platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
  gvisor_ptrace:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: ptrace}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
  kata:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: qemu, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 3.32.0}
  kata_cloud_hypervisor:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: clh, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 3.32.0}
  kata_firecracker:
    driver: kata_on_firecracker
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: true, hypervisor: firecracker, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 3.32.0}
  lxc:
    driver: lxc
    emulated: false
    options: {init: lxc, root: overlay}
    programs: {lxc-execute: /usr/bin/lxc-execute}
    unsupported: {}
    versions: {lxc: distribution's}
  lxc_systemd:
    driver: lxc
    emulated: false
    options: {init: systemd, root: overlay}
    programs: {lxc-execute: /usr/bin/lxc-execute}
    unsupported: {}
    versions: {lxc: distribution's}
  native:
    driver: native
    emulated: false
    options: {}
    programs: {}
    unsupported: {}
    versions: {}
  osv:
    driver: osv_on_qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: true}
    programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {osv: 0.57.0, qemu: distribution's}
  osv_firecracker:
    driver: osv_on_firecracker
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer, loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf}
    unsupported: {}
    versions: {firecracker: 1.16.1, osv: 0.57.0}
  osv_microvm:
    driver: osv_on_qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: 'microvm,acpi=off', pci: false, pinned: false, vhost: true}
    programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {osv: 0.57.0, qemu: distribution's}
  osv_plain:
    driver: osv_on_qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: false}
    programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {osv: 0.57.0, qemu: distribution's}
  podman:
    driver: podman
    emulated: false
    options:
      allow: [io_pgetevents]
      runtime: crun
    programs: {crun: /usr/bin/crun, podman: /usr/bin/podman}
    unsupported: {}
    versions: {crun: distribution's, podman: distribution's}
  podman_runc:
    driver: podman
    emulated: false
    options:
      allow: [io_pgetevents]
      runtime: runc
    programs: {podman: /usr/bin/podman, runc: /usr/bin/runc}
    unsupported: {}
    versions: {podman: distribution's, runc: distribution's}
  qemu:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_directsync:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: directsync, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_hugepages:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: true, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_microvm:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: false, iothread: true, machine: microvm, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_pinned:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: true, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_plain:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: false, machine: q35, pinned: false, vhost: false}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_qboot:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_qcow2:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: qcow2, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-img: /usr/bin/qemu-img, qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's, qemu_img: distribution's}
  qemu_unsafe:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: threads, cache: unsafe, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_vhost:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_writeback:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: threads, cache: writeback, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_writethrough:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: threads, cache: writethrough, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /usr/bin/qemu-system-x86_64}
    unsupported: {}
    versions: {qemu: distribution's}
  runc:
    driver: bare
    emulated: false
    options: {runtime: runc}
    programs: {runc: /usr/bin/runc}
    unsupported: {}
    versions: {runc: distribution's}
  runsc:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {}
portable:
  crun:
    driver: bare
    emulated: false
    options: {runtime: crun}
    programs: {crun: /var/lib/isobench/store/runtimes/tree/bin/crun}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {crun: distribution's}
  docker:
    driver: docker
    emulated: false
    options: {data: volume, network: bridge}
    programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  docker_host:
    driver: docker
    emulated: false
    options: {data: volume, network: host}
    programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  docker_layered:
    driver: docker
    emulated: false
    options: {data: layered, network: bridge}
    programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  gvisor_docker:
    driver: gvisor_under_docker
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, runc: distribution's}
  lxc:
    driver: lxc
    emulated: false
    options: {init: lxc, root: overlay}
    programs: {lxc-execute: /var/lib/isobench/store/runtimes/tree/bin/lxc-execute}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {lxc: distribution's}
  lxc_systemd:
    driver: lxc
    emulated: false
    options: {init: systemd, root: overlay}
    programs: {lxc-execute: /var/lib/isobench/store/runtimes/tree/bin/lxc-execute}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {lxc: distribution's}
  osv:
    driver: osv_on_qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: true}
    programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {osv: 0.57.0, qemu: distribution's}
  osv_microvm:
    driver: osv_on_qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: 'microvm,acpi=off', pci: false, pinned: false, vhost: true}
    programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {osv: 0.57.0, qemu: distribution's}
  osv_plain:
    driver: osv_on_qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: false}
    programs: {loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {osv: 0.57.0, qemu: distribution's}
  podman:
    driver: podman
    emulated: false
    options:
      allow: [io_pgetevents]
      runtime: crun
    programs: {crun: /var/lib/isobench/store/runtimes/tree/bin/crun, podman: /var/lib/isobench/store/runtimes/tree/bin/podman}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {crun: distribution's, podman: distribution's}
  podman_runc:
    driver: podman
    emulated: false
    options:
      allow: [io_pgetevents]
      runtime: runc
    programs: {podman: /var/lib/isobench/store/runtimes/tree/bin/podman, runc: /var/lib/isobench/store/runtimes/tree/bin/runc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {podman: distribution's, runc: distribution's}
  qemu:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_directsync:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: directsync, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_hugepages:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: true, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_microvm:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: false, iothread: true, machine: microvm, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_pinned:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: true, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_plain:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: false, machine: q35, pinned: false, vhost: false}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_qboot:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: qboot.rom, format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_qcow2:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: qcow2, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-img: /var/lib/isobench/store/runtimes/tree/bin/qemu-img, qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's, qemu_img: distribution's}
  qemu_unsafe:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: threads, cache: unsafe, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_vhost:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_writeback:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: threads, cache: writeback, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  qemu_writethrough:
    driver: qemu
    emulated: false
    options: {accelerator: kvm, aio: threads, cache: writethrough, firmware: '', format: raw, huge_pages: false, iothread: true, machine: q35, pinned: false, vhost: true}
    programs: {qemu-system-x86_64: /var/lib/isobench/store/runtimes/tree/bin/qemu-system-x86_64}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {qemu: distribution's}
  runc:
    driver: bare
    emulated: false
    options: {runtime: runc}
    programs: {runc: /var/lib/isobench/store/runtimes/tree/bin/runc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {runc: distribution's}
upstream:
  crun:
    driver: bare
    emulated: false
    options: {runtime: crun}
    programs: {crun: /var/lib/isobench/store/crun/tree/bin/crun}
    unsupported: {}
    versions: {crun: 1.29.1}
  docker:
    driver: docker
    emulated: false
    options: {data: volume, network: bridge}
    programs: {containerd: /var/lib/isobench/store/docker/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/docker/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/docker/tree/bin/docker, dockerd: /var/lib/isobench/store/docker/tree/bin/dockerd, runc: /var/lib/isobench/store/runc/tree/bin/runc}
    tree: /var/lib/isobench/store/node_tools
    unsupported: {}
    versions: {docker: 29.7.2, runc: 1.5.1}
  docker_host:
    driver: docker
    emulated: false
    options: {data: volume, network: host}
    programs: {containerd: /var/lib/isobench/store/docker/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/docker/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/docker/tree/bin/docker, dockerd: /var/lib/isobench/store/docker/tree/bin/dockerd, runc: /var/lib/isobench/store/runc/tree/bin/runc}
    tree: /var/lib/isobench/store/node_tools
    unsupported: {}
    versions: {docker: 29.7.2, runc: 1.5.1}
  docker_layered:
    driver: docker
    emulated: false
    options: {data: layered, network: bridge}
    programs: {containerd: /var/lib/isobench/store/docker/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/docker/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/docker/tree/bin/docker, dockerd: /var/lib/isobench/store/docker/tree/bin/dockerd, runc: /var/lib/isobench/store/runc/tree/bin/runc}
    tree: /var/lib/isobench/store/node_tools
    unsupported: {}
    versions: {docker: 29.7.2, runc: 1.5.1}
  firecracker:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  firecracker_async:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Async, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  firecracker_cached:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: false, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  firecracker_cached_unsafe_mmio:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: false, io_engine: Sync, jailer: false, pci: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  firecracker_jailer:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Sync, jailer: true, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  firecracker_mmio:
    driver: firecracker
    emulated: false
    options: {cache_type: Writeback, force_direct: true, io_engine: Sync, jailer: false, pci: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  firecracker_unsafe:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: true, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer}
    unsupported: {}
    versions: {firecracker: 1.17.0}
  gvisor:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
  gvisor_cached:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
  gvisor_docker:
    driver: gvisor_under_docker
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {containerd: /var/lib/isobench/store/docker/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/docker/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/docker/tree/bin/docker, dockerd: /var/lib/isobench/store/docker/tree/bin/dockerd, runc: /var/lib/isobench/store/runc/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    tree: /var/lib/isobench/store/node_tools
    unsupported: {}
    versions: {docker: 29.7.2, gvisor: '20260817.0', runc: 1.5.1}
  gvisor_host:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: host, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
  gvisor_kvm:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: kvm}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
  gvisor_nooverlay:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: none, platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
  gvisor_ptrace:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: ptrace}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
  osv_firecracker:
    driver: osv_on_firecracker
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, jailer: /var/lib/isobench/store/firecracker/tree/bin/jailer, loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf}
    unsupported: {}
    versions: {firecracker: 1.17.0, osv: 0.57.0}
  podman:
    driver: podman
    emulated: false
    options:
      allow: [io_pgetevents]
      runtime: crun
    programs: {crun: /var/lib/isobench/store/crun/tree/bin/crun, podman: /var/lib/isobench/store/runtimes/tree/bin/podman}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {crun: 1.29.1, podman: distribution's}
  podman_runc:
    driver: podman
    emulated: false
    options:
      allow: [io_pgetevents]
      runtime: runc
    programs: {podman: /var/lib/isobench/store/runtimes/tree/bin/podman, runc: /var/lib/isobench/store/runc/tree/bin/runc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {podman: distribution's, runc: 1.5.1}
  runc:
    driver: bare
    emulated: false
    options: {runtime: runc}
    programs: {runc: /var/lib/isobench/store/runc/tree/bin/runc}
    unsupported: {}
    versions: {runc: 1.5.1}
  runsc:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20260817.0'}
agache2020:
  lxc_zfs:
    driver: lxc
    emulated: false
    options: {init: lxc, root: zfs}
    programs: {lxc-execute: /var/lib/isobench/store/runtimes/tree/bin/lxc-execute}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {lxc: distribution's}
anjali2020: {}
felter2014: {}
lee2023:
  firecracker_cached_unsafe_mmio:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: false, io_engine: Sync, jailer: false, pci: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker}
    unsupported: {}
    versions: {firecracker: 0.21.0}
  firecracker_unsafe:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: true, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker}
    unsupported: {}
    versions: {firecracker: 0.21.0}
  kata:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: qemu, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 1.12.0-alpha0}
  kata_9p:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: qemu, shared_fs: virtio-9p}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 1.12.0-alpha0}
  kata_cloud_hypervisor:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: clh, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 1.12.0-alpha0}
  kata_dax:
    driver: kata
    emulated: false
    options: {cache: auto, dax: true, direct_io: true, force_direct: false, hypervisor: qemu, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 1.12.0-alpha0}
  osv_firecracker:
    driver: osv_on_firecracker
    emulated: false
    options: {accelerator: kvm, aio: native, cache: none, cache_type: Unsafe, firmware: '', huge_pages: false, io_engine: Sync, iothread: false, jailer: false, machine: q35, pci: false, pinned: false, vhost: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker, loader.elf: /var/lib/isobench/store/osv/tree/bin/loader.elf}
    unsupported: {}
    versions: {firecracker: 0.21.0, osv: 0.57.0}
vanrijn2021:
  firecracker_cached_unsafe_mmio:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: false, io_engine: Sync, jailer: false, pci: false}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker}
    unsupported: {}
    versions: {firecracker: 0.21.1}
  firecracker_unsafe:
    driver: firecracker
    emulated: false
    options: {cache_type: Unsafe, force_direct: true, io_engine: Sync, jailer: false, pci: true}
    programs: {firecracker: /var/lib/isobench/store/firecracker/tree/bin/firecracker}
    unsupported: {}
    versions: {firecracker: 0.21.1}
volpert2024:
  gvisor:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
  gvisor_cached:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
  gvisor_docker:
    driver: gvisor_under_docker
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: false, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {containerd: /var/lib/isobench/store/runtimes/tree/bin/containerd, containerd-shim-runc-v2: /var/lib/isobench/store/runtimes/tree/bin/containerd-shim-runc-v2, docker: /var/lib/isobench/store/runtimes/tree/bin/docker, dockerd: /var/lib/isobench/store/runtimes/tree/bin/dockerd, runc: /var/lib/isobench/store/runtimes/tree/bin/runc, runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    tree: /var/lib/isobench/store/runtimes
    unsupported: {}
    versions: {containerd: distribution's, docker: distribution's, docker_cli: distribution's, gvisor: '20231023', runc: distribution's}
  gvisor_host:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: host, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
  gvisor_kvm:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: kvm}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
  gvisor_nooverlay:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: none, platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
  gvisor_ptrace:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: ptrace}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
  kata:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: qemu, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 3.2.0}
  kata_9p:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: qemu, shared_fs: virtio-9p}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 3.2.0}
  kata_cloud_hypervisor:
    driver: kata
    emulated: false
    options: {cache: auto, dax: false, direct_io: true, force_direct: false, hypervisor: clh, shared_fs: virtio-fs}
    programs: {containerd: /var/lib/isobench/store/kata_engine/tree/bin/containerd, containerd-shim-kata-v2: /var/lib/isobench/store/kata/tree/bin/containerd-shim-kata-v2, ctr: /var/lib/isobench/store/kata_engine/tree/bin/ctr}
    unsupported: {}
    versions: {kata: 3.2.0}
  runsc:
    driver: gvisor
    emulated: false
    options: {directfs: true, file_access_mounts: shared, force_direct: true, network: sandbox, overlay: 'root:self', platform: systrap}
    programs: {runsc: /var/lib/isobench/store/gvisor/tree/bin/runsc}
    unsupported: {}
    versions: {gvisor: '20231023'}
