netperf_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=15) }}"
netperf_tests: "{{ campaign_profile | isobench.testbed.choose(smoke=['TCP_RR'], default=['TCP_RR', 'UDP_RR']) }}"
netperf_request_size: 100
netperf_response_size: 200
