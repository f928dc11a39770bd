platform_gvisor:
  driver: gvisor
  components: {gvisor: [runsc]}
  needs: [namespaces, ptrace]
  lacks:
    direct_io: gVisor hands direct I/O to the host's page cache, unless force_direct is on and direct_files names the files.
  shared_memory: true
  options:
    platform: systrap
    overlay: root:self
    file_access_mounts: shared
    directfs: true
    network: sandbox
    force_direct: true
  choices:
    platform: [systrap, kvm, ptrace]
    file_access_mounts: [shared, exclusive]
    network: [sandbox, host]

platform_gvisor_cached: {options: {force_direct: false}}
platform_gvisor_kvm: {options: {platform: kvm}}
platform_gvisor_ptrace: {options: {platform: ptrace}}
platform_gvisor_host: {options: {network: host}}
platform_gvisor_nooverlay: {options: {overlay: none}}
