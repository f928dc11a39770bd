meant:
  stream_size: [stream_array_size]
  stream_processes: [stream_np, stream_threads]
fixed: [stream_ntimes, stream_offset]
