# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_firecracker:
  driver: firecracker
  takes: [flags, config, kernel, kernel_arguments]
  family: hypervisors
  components: {firecracker: [firecracker]}
  needs: [kvm]
  guest: true
  most_vcpus: 32
  lacks:
    direct_io: Firecracker hands direct I/O to the host's page cache, unless force_direct is on and direct_files names the files.
  snapshot_limits:
    - when: {firecracker: before 1.1}
      cause: isobench takes Firecracker's snapshots only from 1.1.
      remedy: Pin a later one with pin_overrides.
    - when: {jailer: true}
      cause: isobench restores no snapshot into a jail.
      remedy: Run it without the jailer.
  options:
    # Its own default, Unsafe, ignores the guest's flushes.
    cache_type: Writeback
    io_engine: Sync
    jailer: false
    # From 1.13, as its makers advise.
    pci: true
    force_direct: true
  choices:
    cache_type: [Writeback, Unsafe]
    io_engine: [Sync, Async]

platform_firecracker_cached: {options: {force_direct: false}}
platform_firecracker_mmio: {options: {pci: false}}
# All of its own defaults, with which the papers ran it.
platform_firecracker_cached_unsafe_mmio: {options: {force_direct: false, cache_type: Unsafe, pci: false}}
platform_firecracker_unsafe: {options: {cache_type: Unsafe}}
platform_firecracker_async: {options: {io_engine: Async}}
platform_firecracker_jailer:
  components: {firecracker: [firecracker, jailer]}
  options: {jailer: true}

pins:
  firecracker:
    portable: {version: 1.16.1}
    packaged: {version: 1.16.1}
    upstream: {version: 1.17.0}
    system: {system: true}

releases:
  firecracker:
    url: https://github.com/firecracker-microvm/firecracker/releases/download/v{version}/firecracker-v{version}-x86_64.tgz
    versions:
      0.19.1:
        url: &bare https://github.com/firecracker-microvm/firecracker/releases/download/v{version}/firecracker-v{version}-x86_64
        origin: aur
        sha512: cfd75d2554f21b0030706286e3da4aed0d9138a802d225432e1fa30101bda9a461681eddff10fd16d7804a8ffd09a424509e7301771aa3025398f1ce790b9422
      # The AUR's firecracker-bin has a second digest of each of 0.20.0 and 0.21.1. It is a sha512, so only the file can
      # show that the two agree.
      # 9f804ac3158665b672983e971484bb4f225ac0a651211a44d433ac081d54a3258cd023cd7c7cc46c0eda99ad9ab223e21710ffa2e855c526183d629fb92e5c23
      0.20.0: {url: *bare, origin: nixpkgs, sha256: e92315df0804e828e423f72a112444a163caf06cf84c348d08d9db5630b9771c}
      0.21.0:
        url: *bare
        origin: aur
        sha512: 3f8a16592f1dc8bf3652a26b03c2b7316964a4efdf5c53a134a9963bb1fca7366c3e1f120454db4cde7719b92191dd8c34ccc98e9bca548bc8fb8d10771d0f4d
      # 0cc622576261a61a9a30bd5891f9e865dbc82e2be1c7e6676f3ee42de9c73b897ed4dcdb9fc2684a1e19f1a752d9a71a4e8803a5dbf719943bb7b50ee4669877
      0.21.1: {url: *bare, origin: nixpkgs, sha256: cbf2b54f490e71ad43e38d8ee19e37c44eba7c4a2125b9d1f7da85bf86928e3c}
      1.16.1: {origin: scripts, sha256: 382a02a869e4d6d5cb14c40577f9545e8458021ea8b0b2d3fc10ec14d9c242e6}
      1.17.0: {origin: scripts, sha256: 06094a1108ae9e82aa4c23a775aa92758f53f1175d422270d9d6162cb9ade558}

# From the tags in its makers' repository.
released:
  firecracker:
    0.19.1: "2019-12-09"
    0.20.0: "2019-12-18"
    0.21.0: "2020-02-19"
    0.21.1: "2020-03-06"
    1.16.1: "2026-06-29"

limits:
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
