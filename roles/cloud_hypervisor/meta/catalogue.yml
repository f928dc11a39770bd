# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_cloud_hypervisor:
  driver: cloud_hypervisor
  takes: [flags, kernel, kernel_arguments]
  family: hypervisors
  components: {cloud_hypervisor: [cloud-hypervisor]}
  needs: [kvm]
  guest: true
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
      "53.0": {origin: scripts, sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc}

# From the tags in its makers' repository.
released:
  cloud_hypervisor:
    "53.0": "2026-07-12"
