# From github.com/cloud-hypervisor/cloud-hypervisor.

# At v53.0: the arguments from cloud-hypervisor/src/main.rs, without those of optional features; their keys from the
# parsers in vmm/src/config.rs; sizes and switches from option_parser/src/lib.rs; image types from block/src/lib.rs.
"53.0":
  arguments:
    kernel initramfs cmdline firmware api-socket log-file log-format seccomp event-monitor restore platform: string
    balloon debug-console device fs generic-vhost-user landlock-rules memory-zone numa pci-segment pmem: string
    rate-limit-group rng rtc tpm user-device vdpa vsock: string
    landlock no-shutdown pvpanic version watchdog: flag
    serial console: /off|pty|tty|null|(file|socket)=.+/
    cpus:
      boot max max_phys_bits: integer
      topology affinity features core_scheduling profile: string
      kvm_hyperv nested: &switch ["on", "off", "true", "false"]
    memory:
      size hotplug_size hotplugged_size hugepage_size: /[0-9]+[KMG]?/
      file hotplug_method: string
      mergeable shared hugepages prefault reserve thp: *switch
    disk:
      - path socket serial rate_limit_group queue_affinity lock_granularity id: string
        readonly direct vhost_user _disable_io_uring _disable_aio backing_files sparse iommu: *switch
        image_type: [raw, qcow2, vhd, vhdx]
        queue_size num_queues pci_segment pci_device_id: integer
        bw_size bw_one_time_burst bw_refill_time ops_size ops_one_time_burst ops_refill_time: integer
    net:
      - tap ip mask mac host_mac socket vhost_mode fd id: string
        offload_tso offload_ufo offload_csum vhost_user iommu: *switch
        mtu queue_size num_queues pci_segment pci_device_id: integer
        bw_size bw_one_time_burst bw_refill_time ops_size ops_one_time_burst ops_refill_time: integer
