argument_specs:
  settings:
    short_description: The settings of netperf
    options:
      netperf_runtime: {type: raw, description: Seconds}
      netperf_tests: {type: raw, description: '`TCP_RR` or `UDP_RR`'}
      netperf_request_size: {type: raw, description: Bytes}
      netperf_response_size: {type: raw, description: Bytes}
