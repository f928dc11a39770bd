platform_firecracker:
  driver: firecracker
  components: {firecracker: [firecracker]}
  needs: [kvm]
  guest: true
  lacks:
    direct_io: Firecracker hands direct I/O to the host's page cache, unless force_direct is on and direct_files names the files.
  options:
    # Its own default, Unsafe, ignores the guest's flushes.
    cache_type: Writeback
    io_engine: Sync
    jailer: false
    # From 1.13, as its makers advise.
    pci: true
    force_direct: true
  choices:
    cache_type: [Writeback, Unsafe]
    io_engine: [Sync, Async]

platform_firecracker_cached: {options: {force_direct: false}}
platform_firecracker_mmio: {options: {pci: false}}
# All of its own defaults, with which the papers ran it.
platform_firecracker_cached_unsafe_mmio: {options: {force_direct: false, cache_type: Unsafe, pci: false}}
platform_firecracker_unsafe: {options: {cache_type: Unsafe}}
platform_firecracker_async: {options: {io_engine: Async}}
platform_firecracker_jailer:
  components: {firecracker: [firecracker, jailer]}
  options: {jailer: true}
