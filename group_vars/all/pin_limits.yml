# What is known not to work. `when` names components, the platform's options, and the node's `cgroups`, `test_disk`,
# `host_kernel` and `guest_kernel`.
pin_limits:
  - when: {docker: before 20.10, cgroups: v2}
    cause: Docker before 20.10 needs cgroup v1, and the node has only v2.
    remedy: &boot_v1 Boot it with systemd.unified_cgroup_hierarchy=0.
  - when: {docker: before 20.10.10}
    cause: Docker before 20.10.10 denies clone3, with which the userland's C library starts threads.
    remedy: Measure runc, or pin a later Docker with pin_overrides.

  - when: {init: systemd, cgroups: not v2}
    cause: Debian 13's systemd needs cgroup v2, and the node has v1.
    remedy: Boot it with systemd.unified_cgroup_hierarchy=1.
  - when: {root: zfs, test_disk: not zfs}
    cause: The test disk is not ZFS.
    remedy: Set testbed_disk_dir to a folder in a ZFS pool.

  - when: {gvisor: before 20211129, cgroups: v2}
    cause: gVisor before 20211129 needs cgroup v1, and the node has only v2.
    remedy: *boot_v1
  - when: {gvisor: before 20230227, platform: systrap}
    cause: gVisor before 20230227 has no systrap.
    remedy: Define a variant whose platform is ptrace or kvm.
  - when: {gvisor: before 20221205, overlay: not none}
    cause: gVisor before 20221205 has no overlay for the root filesystem alone.
    remedy: Define a variant whose overlay is none.
  - when: {gvisor: before 20230306, directfs: true}
    cause: gVisor before 20230306 has no directfs.
    remedy: Define a variant whose directfs is false.
  - when: {gvisor: before 20231023, file_access_mounts: exclusive}
    cause: isobench sets file_access_mounts only from gVisor 20231023.
    remedy: Leave it shared.
  - when: {gvisor: from 20260817, host_kernel: before 5.6}
    cause: This gVisor needs Linux 5.6 or newer on the node.
    remedy: Upgrade the node's kernel, or use pin_set=packaged.

  - when: {firecracker: before 0.21}
    cause: Firecracker before 0.21 cannot load an initramfs, from which Linux guests start.
    remedy: Pin a later one with pin_overrides.
  - when: {firecracker: before 1.8, guest_kernel: packaged}
    cause: Firecracker before 1.8 has no ACPI, without which Debian's kernel finds no disk.
    remedy: Set image_kernel_source=debian.
  - when: {firecracker: before 0.25, cache_type: Writeback}
    cause: Firecracker before 0.25 never passes on a flush.
    remedy: Use firecracker_unsafe.
  - when: {firecracker: before 1.0, io_engine: Async}
    cause: Firecracker before 1.0 has no Async engine.
    remedy: Use Sync.
  - when: {firecracker: before 1.0, jailer: true}
    cause: isobench drives the jailer only from Firecracker 1.0.
    remedy: Run it without the jailer.
  - when: {io_engine: Async, host_kernel: before 5.10.51}
    cause: Firecracker's Async engine needs Linux 5.10.51 or newer on the node.
    remedy: Upgrade the node's kernel, or use Sync.

  - when: {kata: before 2.0, cgroups: v2}
    cause: Kata 1 needs cgroup v1, and the node has only v2.
    remedy: *boot_v1
  - when: {kata: from 2.5, dax: true}
    cause: From Kata 2.5, virtiofsd has no DAX.
    remedy: Pin an older Kata, as pin_set=lee2023 does.
  - when: {kata: from 3.29, shared_fs: virtio-9p}
    cause: From Kata 3.29, its agent has no 9p.
    remedy: Pin an older Kata, as pin_set=volpert2024 does.
  - when: {kata: before 3.3, hypervisor: firecracker}
    cause: Kata before 3.3 cannot give Firecracker a disk image as a volume.
    remedy: Use another hypervisor, or pin_set=packaged.
  - when: {kata: from 3.28, kata_engine: before 1.7}
    cause: From 3.28, Kata is made for containerd 1.7 or newer.
    remedy: Leave kata_engine as the pin set has it.
