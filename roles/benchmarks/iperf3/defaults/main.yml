iperf3_runtime: "{{ campaign_profile | choose(smoke=1, default=10, paper=15) }}"
# in is towards the sandbox, and out is from it.
iperf3_directions: "{{ campaign_profile | choose(smoke=['in'], default=['in', 'out']) }}"
iperf3_streams: [1]
# auto leaves the buffers to the kernel's own tuning.
iperf3_socket_buffer: auto
iperf3_mtu: 1500
