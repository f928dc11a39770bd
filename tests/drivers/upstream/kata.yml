# `hypervisor` and `runtime` have, of the keys of those two structs, the ones about size, sharing and cgroups. Kata
# ignores a key that it does not know, so a misspelt one would silently leave the release's default in force.
# `files` has the hypervisor's table in each of the release's configurations.

# github.com/kata-containers/kata-containers at 3.32.0, under src/runtime: pkg/katautils/config.go, config/*.toml.in,
# the cache modes from virtcontainers/virtiofsd.go, and the volume from pkg/direct-volume/utils.go.
3.32.0:
  files: &files {qemu: qemu, clh: clh, fc: firecracker}
  hypervisor:
    default_vcpus: number
    default_maxvcpus default_memory default_maxmemory virtio_fs_cache_size virtio_fs_queue_size: &uint32 0..4294967295
    kernel_params virtio_fs_daemon: string
    shared_fs: &sharing [virtio-9p, virtio-fs, virtio-fs-nydus, none]
    virtio_fs_cache: [never, metadata, auto, always]
    virtio_fs_extra_args: array
  runtime: &runtime {sandbox_cgroup_only static_sandbox_resource_mgmt: boolean, sandbox_bind_mounts: array}
  volume: {volume-type! device! fstype!: string, metadata: object, options: array}
  # The first two are the release's own, in its Makefile. The others are among those of virtiofsd's src/main.rs.
  virtiofsd: &rust {thread-pool-size: integer, announce-submounts allow-direct-io writeback no-readdirplus: flag}

# The same files at 3.2.0.
3.2.0:
  files: *files
  hypervisor:
    default_vcpus: integer
    default_maxvcpus default_memory default_maxmemory virtio_fs_cache_size virtio_fs_queue_size: *uint32
    kernel_params virtio_fs_daemon: string
    shared_fs: *sharing
    virtio_fs_cache: [never, auto, always]
    virtio_fs_extra_args: array
  runtime: *runtime
  virtiofsd: *rust

# github.com/kata-containers/runtime at 1.12.0-alpha0: pkg/katautils/config.go and cli/config/*.toml.in.
1.12.0-alpha0:
  files: {qemu: qemu, qemu-virtiofs: qemu, clh: clh, fc: firecracker}
  hypervisor:
    default_vcpus: integer
    default_maxvcpus default_memory virtio_fs_cache_size msize_9p: *uint32
    kernel_params virtio_fs_daemon: string
    shared_fs: [virtio-9p, virtio-fs]
    virtio_fs_cache: [none, auto, always]
    virtio_fs_extra_args: array
  runtime: {sandbox_cgroup_only: boolean}
  # Kata 1 has no such key, and needs none while the bundle asks for no resources.
  ignored: [static_sandbox_resource_mgmt]
  # Its virtiofsd is that of virtio-fs-v0.3 (versions.yaml), whose source was not read. `-o allow_direct_io` first came
  # to Kata with 2.1, in tools/packaging/qemu/patches/5.1.x/0007-*.patch.
  virtiofsd_lacks: [allow_direct_io]
