platform_gvisor:
  driver: gvisor
  components: {gvisor: [runsc]}
  needs: [namespaces, ptrace]
  lacks:
    direct_io: gVisor hands direct writes to the host's page cache, so the disk never sees the tenant's load.
  options:
    platform: systrap
    overlay: root:self
    file_access_mounts: shared
    directfs: true
    network: sandbox
  choices:
    platform: [systrap, kvm, ptrace]
    file_access_mounts: [shared, exclusive]
    network: [sandbox, host]

platform_gvisor_kvm: {options: {platform: kvm}}
platform_gvisor_ptrace: {options: {platform: ptrace}}
platform_gvisor_host: {options: {network: host}}
platform_gvisor_nooverlay: {options: {overlay: none}}
