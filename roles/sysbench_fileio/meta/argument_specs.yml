argument_specs:
  settings:
    short_description: The settings of sysbench_fileio
    options:
      sysbench_fileio_runtime: {type: raw, description: Seconds}
      sysbench_fileio_threads: {type: raw, description: 'A number, or `auto`'}
      sysbench_fileio_size: {type: raw, default: 64MiB under smoke; else as fio_size, description: Of its 16 files together}
      sysbench_fileio_modes: {type: raw, description: '`seqrd`, `seqrewr`, `rndrd`, `rndwr` or `rndrw`'}
      sysbench_fileio_block_sizes: {type: raw, description: Multiples of 512 bytes}
      sysbench_fileio_sync_every: {type: raw, description: Writes between two syncs of every file; 0 is none but the last}
      sysbench_fileio_data: {type: raw, description: '`random`, or `zeros` as sysbench itself writes'}
      sysbench_fileio_direct: {type: raw, description: '`false` is buffered'}
      sysbench_fileio_targets:
        type: raw
        description: >-
          `disk` is the test disk; `root` is the sandbox's own filesystem
