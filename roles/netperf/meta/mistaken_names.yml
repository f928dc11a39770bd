meant:
  netperf_runtime: [netperf_time, netperf_duration, netperf_seconds, netperf_testlen, netperf_length]
  netperf_tests: [netperf_testname]
  netperf_request_size: [netperf_req_size]
  netperf_response_size: [netperf_rsp_size]
fixed: [netperf_burst, netperf_send_size, netperf_recv_size]
