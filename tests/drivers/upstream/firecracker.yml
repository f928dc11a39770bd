# From github.com/firecracker-microvm/firecracker.

# At v1.16.1: the arguments from src/firecracker/src/main.rs and src/jailer/src/main.rs, the levels from
# src/vmm/src/logger/logging.rs, the id from src/utils/src/validators.rs, the file's sections from VmmConfig in
# src/vmm/src/resources.rs, and their fields from src/firecracker/swagger/firecracker.yaml.
1.16.1: &current
  arguments:
    api-sock id seccomp-filter config-file metadata log-path module metrics-path describe-snapshot: string
    start-time-us start-time-cpu-us parent-cpu-time-us http-api-max-payload-size mmds-size-limit: integer
    no-seccomp no-api show-level show-log-origin boot-timer version snapshot-version enable-pci: flag
    level: /(?i)off|trace|debug|info|warn|warning|error/
  jailer:
    id!: /[A-Za-z0-9-]{1,64}/
    exec-file! chroot-base-dir netns cgroup resource-limit parent-cgroup: string
    uid! gid!: integer
    cgroup-version: [1, 2]
    daemonize new-pid-ns version: flag
  config:
    boot-source!: {kernel_image_path! initrd_path boot_args: string}
    drives!:
      - drive_id! partuuid path_on_host socket: string
        is_root_device! is_read_only: boolean
        cache_type: [Unsafe, Writeback]
        io_engine: [Sync, Async]
        rate_limiter: object
    machine-config:
      vcpu_count!: 1..32
      mem_size_mib!: integer
      smt track_dirty_pages: boolean
      huge_pages: [None, 2M]
      cpu_template: string
    network-interfaces:
      - iface_id! host_dev_name! guest_mac: string
        mtu: 68..65535
        rx_rate_limiter tx_rate_limiter: object
    balloon cpu-config logger metrics mmds-config vsock entropy memory-hotplug: object
    pmem: array

# Not read at its tag. Commit 81b38b9da of main, which calls itself 1.17.0-dev, has the same arguments and fields.
1.17.0: *current

# At v0.21.1: src/firecracker/src/main.rs, VmmConfig in src/vmm/src/lib.rs, and the structs in src/vmm/src/vmm_config/.
0.21.1: &early
  arguments:
    api-sock id config-file: string
    seccomp-level start-time-us start-time-cpu-us: integer
    no-api: flag
  config:
    boot-source!: {kernel_image_path! initrd_path boot_args: string}
    drives!:
      - {drive_id! path_on_host! partuuid: string, is_root_device! is_read_only!: boolean, rate_limiter: object}
    machine-config: {vcpu_count: 1..32, mem_size_mib: integer, ht_enabled: boolean, cpu_template: string}
    network-interfaces:
      - iface_id! host_dev_name! guest_mac: string
        rx_rate_limiter tx_rate_limiter: object
        allow_mmds_requests: boolean
    logger vsock: object

# v0.21.0 has the same src/vmm.
0.21.0: *early
