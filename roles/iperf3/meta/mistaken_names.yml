meant:
  iperf3_runtime: [iperf3_time, iperf3_duration, iperf3_seconds]
  iperf3_directions: [iperf3_reverse, iperf3_bidir]
  iperf3_streams: [iperf3_parallel]
  iperf3_socket_buffer: [iperf3_window]
fixed:
  [iperf3_udp, iperf3_bitrate, iperf3_bandwidth, iperf3_length, iperf3_omit, iperf3_zerocopy, iperf3_congestion,
   iperf3_mss, iperf3_bytes]
