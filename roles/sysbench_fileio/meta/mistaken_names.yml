meant:
  sysbench_fileio_runtime:
    [sysbench_fileio_time, sysbench_fileio_duration, sysbench_fileio_seconds, sysbench_fileio_max_time]
  sysbench_fileio_threads: [sysbench_fileio_num_threads]
  sysbench_fileio_size: [sysbench_fileio_file_total_size, sysbench_fileio_total_size]
  sysbench_fileio_modes: [sysbench_fileio_file_test_mode, sysbench_fileio_test_mode]
  sysbench_fileio_block_sizes: [sysbench_fileio_file_block_size, sysbench_fileio_bs]
  sysbench_fileio_sync_every: [sysbench_fileio_file_fsync_freq, sysbench_fileio_fsync_freq]
  sysbench_fileio_direct: [sysbench_fileio_file_extra_flags, sysbench_fileio_extra_flags]
fixed:
  [sysbench_fileio_file_num, sysbench_fileio_file_io_mode, sysbench_fileio_file_rw_ratio, sysbench_fileio_events,
   sysbench_fileio_rate]
