# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_qemu:
  driver: qemu
  takes: [flags, kernel, kernel_arguments]
  family: hypervisors
  components: {qemu: [qemu-system-x86_64]}
  guest: true
  # More need interrupt remapping in the guest, which the driver does not set up.
  most_vcpus: 255
  snapshot_limits:
    - when: {pinned: true}
      cause: A pinned guest is given CPU features whose state QEMU cannot save.
      remedy: Run it unpinned.
  options:
    # auto is kvm where KVM works, and otherwise tcg, whose results are flagged emulated.
    accelerator: auto
    machine: q35
    firmware: ""
    format: raw
    cache: none
    aio: native
    iothread: true
    # auto is on where KVM works and the node has vhost-net.
    vhost: auto
    pinned: false
    huge_pages: false
  choices:
    accelerator: [auto, kvm, tcg]
    format: [raw, qcow2]
    cache: [none, writeback, writethrough, directsync, unsafe]
    aio: [native, threads, io_uring]

platform_qemu_plain: {options: {iothread: false, vhost: false}}
platform_qemu_microvm:
  options:
    # Emulated, its guest often fails to calibrate its clock, and hangs.
    accelerator: kvm
    machine: microvm
    # Its SeaBIOS keeps the ACPI tables at the top of memory, where the initramfs overwrites them.
    firmware: qboot.rom
platform_qemu_qboot: {options: {firmware: qboot.rom}}
platform_qemu_qcow2:
  components: {qemu: [qemu-system-x86_64], qemu_img: [qemu-img]}
  options: {format: qcow2}
platform_qemu_writeback: {options: {cache: writeback, aio: threads}}
platform_qemu_writethrough: {options: {cache: writethrough, aio: threads}}
platform_qemu_directsync: {options: {cache: directsync}}
platform_qemu_unsafe: {options: {cache: unsafe, aio: threads}}
platform_qemu_vhost: {options: {vhost: true}}
platform_qemu_pinned: {options: {pinned: true}}
platform_qemu_hugepages: {options: {huge_pages: true}}

pins:
  qemu:
    portable: {package: qemu-system-x86, tree: runtimes}
    packaged: {package: qemu-system-x86}
    # Its makers release no program that runs on its own.
    upstream: {package: qemu-system-x86, tree: runtimes}
    system: {system: true}
  qemu_img:
    portable: {package: qemu-utils, tree: runtimes}
    packaged: {package: qemu-utils}
    upstream: {package: qemu-utils, tree: runtimes}
    system: {system: true}

# From its makers' announcements.
released:
  qemu: &qemu
    "6.2": "2021-12-14"
    "7.2": "2022-12-14"
    "8.2": "2023-12-20"
    "10.0": "2025-04-23"
  qemu_img: *qemu

limits:
  - when: {qemu: before 5.0}
    cause: QEMU before 5.0 has no memory-backend option, with which isobench gives a guest its memory.
    remedy: Pin a later one with pin_overrides.
