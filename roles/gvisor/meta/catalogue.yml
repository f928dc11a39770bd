# yaml-language-server: $schema=../../../schemas/platform.schema.json
# The name under which gVisor stands beside runc and crun. It runs without an engine under either name.
platform_runsc: &runsc
  driver: gvisor
  takes: [flags, config]
  components: {gvisor: [runsc]}
  needs: [namespaces, ptrace]
  lacks:
    direct_io: gVisor hands direct I/O to the host's page cache, unless force_direct is on and direct_files names the files.
  snapshot_limits:
    - when: {gvisor: before 20240729}
      cause: isobench takes gVisor's snapshots only from 20240729.
      remedy: Use pin_set=portable.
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

platform_gvisor:
  <<: *runsc
  family: secure_containers

platform_gvisor_cached: {options: {force_direct: false}}
platform_gvisor_docker:
  driver: gvisor_under_docker
  takes: [flags]
  components:
    gvisor: [runsc]
    docker: [dockerd]
    docker_cli: [docker]
    containerd: [containerd, containerd-shim-runc-v2]
    runc: [runc]
  firewall: true
  snapshot_limits: null
  options: {force_direct: false}
platform_gvisor_kvm: {options: {platform: kvm}}
platform_gvisor_ptrace: {options: {platform: ptrace}}
platform_gvisor_host: {options: {network: host}}
platform_gvisor_nooverlay: {options: {overlay: none}}

pins:
  gvisor:
    portable: {package: runsc, suite: trixie}
    packaged: {package: runsc, suite: trixie}
    upstream: {version: "20260817.0"}
    system: {system: true}

releases:
  gvisor:
    url: https://storage.googleapis.com/gvisor/releases/release/{version}/x86_64/gvisor.tar.bz2
    versions:
      "20200127.0":
        url: &early https://storage.googleapis.com/gvisor/releases/release/{version}/runsc
        origin: aur
        sha256: 09e970cfca06712488edae1eb7b24a66acb39df1e83e282c0abd755c6ceba4df
      "20201208.0": {url: *early}
      "20231023":
        url: https://storage.googleapis.com/gvisor/releases/release/20231023/x86_64/runsc
        origin: kubespray
        sha256: 99363d5d432bf466f2de2f9de6be140fa1eee0ffc3fceceec87ef0fad907015e
      "20260817.0":
        origin: scripts
        sha512: bd8271a7742f90e53373b2a8613f37f3ae2c765ff5e2e611a75a47167a323cab7519b149c50273307743491713525a14ad1b3e398651c93b16f3e248dfeff3dd

limits:
  - when: {gvisor: before 20211129, cgroups: v2}
    cause: gVisor before 20211129 needs cgroup v1, and the node has only v2.
    remedy: Boot it with systemd.unified_cgroup_hierarchy=0.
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
    remedy: Upgrade the node's kernel, or use pin_set=portable.
