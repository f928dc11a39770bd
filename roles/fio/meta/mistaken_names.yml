meant:
  fio_runtime: [fio_time, fio_duration, fio_seconds]
  fio_size: [fio_filesize, fio_file_size]
  fio_read_share: [fio_rwmixread, fio_rwmixwrite]
  fio_sync_every: [fio_fsync, fio_fdatasync]
  fio_regions: [fio_offset_increment]
  fio_buffers: [fio_refill_buffers]
  fio_patterns: [fio_rw, fio_readwrite]
  fio_block_sizes: [fio_bs, fio_blocksize, fio_bsrange, fio_bssplit]
  fio_depths: [fio_iodepth, fio_io_depth, fio_queue_depth, fio_qd]
  fio_jobs: [fio_numjobs, fio_num_jobs, fio_threads]
  fio_direct: [fio_buffered]
fixed:
  [fio_ioengine, fio_ramp_time, fio_time_based, fio_filename, fio_directory, fio_nrfiles, fio_io_size, fio_loops,
   fio_rate, fio_rate_iops, fio_randrepeat, fio_end_fsync, fio_sync, fio_verify, fio_group_reporting]
