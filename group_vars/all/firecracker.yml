platform_firecracker:
  driver: firecracker
  components: {firecracker: [firecracker]}
  needs: [kvm]
  guest: true
  options:
    # Its own default, Unsafe, ignores the guest's flushes.
    cache_type: Writeback
    io_engine: Sync
