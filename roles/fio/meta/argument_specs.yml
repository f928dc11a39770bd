argument_specs:
  settings:
    short_description: The settings of fio
    options:
      fio_runtime: {type: raw, description: Seconds}
      fio_size: {type: raw, default: twice sandbox_memory; 2GiB if that is unlimited, description: Whole MiB}
      fio_read_share: {type: raw, description: Percent of reads in `rw` and `randrw`}
      fio_sync_every: {type: raw, description: 'Writes between two syncs, which give `sync_latency_*`; 0 is none'}
      fio_sync_call: {type: raw, description: '`fdatasync` or `fsync`'}
      fio_regions: {type: raw, description: '`split` gives each sequential job its own part of the file; `shared` has all go over the same blocks'}
      fio_buffers: {type: raw, description: 'Write buffers are `reused` or `refilled`. `auto` refills them on ZFS, Btrfs and bcachefs, which may compress.'}
      fio_invalidate:
        type: raw
        description: Whether a buffered case's cache is emptied after each pass over the file, as fio itself would. It always starts cold.
      fio_patterns: {type: raw, description: '`read`, `write`, `rw`, `randread`, `randwrite` or `randrw`'}
      fio_block_sizes: {type: raw, description: Multiples of 512 bytes}
      fio_depths: {type: raw, description: 'Queue depth under libaio. A buffered case, or one with syncs, takes only 1.'}
      fio_jobs: {type: raw, description: Processes that share the file}
      fio_direct: {type: raw, description: '`false` is buffered'}
      fio_targets:
        type: raw
        description: >-
          `disk` is the test disk; `root` is the sandbox's own filesystem
