# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_cloud_hypervisor:
  driver: cloud_hypervisor
  takes: [flags, kernel, kernel_arguments]
  family: hypervisors
  components: {cloud_hypervisor: [cloud-hypervisor]}
  needs: [kvm]
  guest: true
  snapshot_limits: []
  options: {direct: true, multiqueue: true}

platform_cloud_hypervisor_cached: {options: {direct: false}}
platform_cloud_hypervisor_single_queue: {options: {multiqueue: false}}

pins:
  cloud_hypervisor:
    portable: {version: "53.0"}
    packaged: {version: "53.0"}
    upstream: {version: "53.0"}
    system: {system: true}

releases:
  cloud_hypervisor:
    url: https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v{version}/cloud-hypervisor-static
    versions:
      # The commit that is tagged v0.8.0.
      52b8396:
        url: https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v0.8.0/cloud-hypervisor-static
        origin: aur
        sha512: f9013d6d1f28a824af4928ff592bb00faadb89a61803ab4063e6ad9ad8bb3e15de3ae7b1492b8c5cebc2bb4afda0ecb56ccd1d575868a29b1529fe18827cb495
      "53.0": {origin: scripts, sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc}

# From the tags in its makers' repository.
released:
  cloud_hypervisor:
    52b8396: "2020-06-11"
    "53.0": "2026-07-12"

limits:
  - when: {cloud_hypervisor: before 51.0}
    cause: &untyped Cloud Hypervisor before 51 refuses a disk's image_type, which isobench gives.
    remedy: &later Pin a later one with pin_overrides.
  # A commit has no order among versions, so each of the papers' is named.
  - when: {cloud_hypervisor: 52b8396}
    cause: *untyped
    remedy: *later
  - when: {cloud_hypervisor: 38c0d32}
    cause: Cloud Hypervisor 38c0d32 cannot load an initramfs, from which Linux guests start.
    remedy: *later
