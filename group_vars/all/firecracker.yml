platform_firecracker:
  driver: firecracker
  components: {firecracker: [firecracker]}
  needs: [kvm]
  guest: true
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
