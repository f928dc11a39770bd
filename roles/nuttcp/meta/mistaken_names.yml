meant:
  nuttcp_runtime: [nuttcp_time, nuttcp_duration, nuttcp_seconds]
  nuttcp_directions: [nuttcp_reverse]
  nuttcp_streams: [nuttcp_parallel, nuttcp_num_streams]
  nuttcp_socket_buffer: [nuttcp_window]
fixed: [nuttcp_udp, nuttcp_rate, nuttcp_buffer_len]
