platform_firecracker:
  driver: firecracker
  components: {firecracker: [firecracker]}
  needs: [kvm]
  guest: true
  lacks:
    direct_io: Firecracker hands direct writes to the host's page cache, so the disk never sees the tenant's load.
  options:
    # Its own default, Unsafe, ignores the guest's flushes.
    cache_type: Writeback
    io_engine: Sync
    jailer: false
  choices:
    cache_type: [Writeback, Unsafe]
    io_engine: [Sync, Async]

platform_firecracker_unsafe: {options: {cache_type: Unsafe}}
platform_firecracker_async: {options: {io_engine: Async}}
platform_firecracker_jailer:
  components: {firecracker: [firecracker, jailer]}
  options: {jailer: true}
