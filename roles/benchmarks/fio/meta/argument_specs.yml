argument_specs:
  settings:
    short_description: The settings of fio
    options:
      fio_runtime: {type: raw, description: Seconds}
      fio_size: {type: raw, default: twice sandbox_memory; 2GiB if that is unlimited, description: Whole MiB}
      fio_read_share: {type: raw, description: Percent of reads in `rw` and `randrw`}
      fio_patterns: {type: raw, description: '`read`, `write`, `rw`, `randread`, `randwrite` or `randrw`'}
      fio_block_sizes: {type: raw, description: Multiples of 512 bytes}
      fio_depths: {type: raw, description: Queue depth under libaio}
      fio_jobs: {type: raw, description: Processes that share the file}
      fio_direct: {type: raw, description: '`false` is buffered'}
      fio_targets:
        type: raw
        description: >-
          `disk` is the test disk; `root` is the sandbox's own filesystem
