# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_kata:
  driver: kata
  takes: [flags, config, kernel_arguments]
  family: secure_containers
  components:
    kata: [containerd-shim-kata-v2]
    kata_engine: [containerd, ctr]
  needs: [namespaces, kvm, vhost_vsock, vhost_net]
  most_vcpus: 240
  lacks:
    huge_pages: Kata's guest kernel has no transparent huge pages.
  # direct_io is virtiofsd's, and force_direct is for Firecracker.
  options: {hypervisor: qemu, shared_fs: virtio-fs, cache: auto, direct_io: true, dax: false, force_direct: false}
  choices:
    hypervisor: [qemu, clh, firecracker]
    shared_fs: [virtio-fs, virtio-9p]
    cache: [auto, never, always]

platform_kata_9p: {options: {shared_fs: virtio-9p}}
platform_kata_cloud_hypervisor: {options: {hypervisor: clh}}
platform_kata_dax: {options: {dax: true}}
platform_kata_firecracker:
  driver: kata_on_firecracker
  most_vcpus: 32
  options: {hypervisor: firecracker, force_direct: true}

pins:
  kata:
    portable: {version: 3.32.0}
    packaged: {version: 3.32.0}
    # The newest whose Go shim comes in a file with a known digest.
    upstream: {version: 3.32.0}
    system: {system: true}
  # containerd 1.7, which older distributions lack.
  kata_engine:
    portable: {package: containerd, suite: trixie}
    packaged: {package: containerd, suite: trixie}
    upstream: {package: containerd, suite: trixie}
    system: {package: containerd, suite: trixie}

releases:
  kata:
    url: https://github.com/kata-containers/kata-containers/releases/download/{version}/kata-static-{version}-amd64.tar.zst
    versions:
      1.12.0-alpha0:
        url: https://github.com/kata-containers/runtime/releases/download/{version}/kata-static-{version}-x86_64.tar.xz
      3.2.0:
        url: https://github.com/kata-containers/kata-containers/releases/download/3.2.0/kata-static-3.2.0-amd64.tar.xz
        origin: kubespray
        sha256: 21bb8484a060450d6522f29bed7d88d773c28520774eaa2c522b6f47fd12c4a1
      3.32.0:
        origin: scripts
        sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01
        size: 1478MiB

# From the tags in their makers' repositories.
released:
  kata:
    3.2.0: "2023-10-23"
    3.32.0: "2026-06-22"
  kata_engine:
    1.7.24: "2024-11-21"

limits:
  - when: {kata: before 2.0, cgroups: v2}
    cause: Kata 1 needs cgroup v1, and the node has only v2.
    remedy: Boot it with systemd.unified_cgroup_hierarchy=0.
  - when: {kata: from 2.5, dax: true}
    cause: From Kata 2.5, virtiofsd has no DAX.
    remedy: Pin an older Kata, as pin_set=lee2023 does.
  - when: {kata: from 3.29, shared_fs: virtio-9p}
    cause: From Kata 3.29, its agent has no 9p.
    remedy: Pin an older Kata, as pin_set=volpert2024 does.
  - when: {kata: before 3.3, hypervisor: firecracker}
    cause: Kata before 3.3 cannot give Firecracker a disk image as a volume.
    remedy: Use another hypervisor, or pin_set=portable.
  - when: {kata: from 3.28, kata_engine: before 1.7}
    cause: From 3.28, Kata is made for containerd 1.7 or newer.
    remedy: Leave kata_engine as the pin set has it.
