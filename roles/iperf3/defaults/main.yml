iperf3_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=15) }}"
# in is towards the sandbox, and out is from it. The sender is the bottleneck, and a validation has to judge the sandbox.
iperf3_directions: "{{ campaign_profile | isobench.testbed.choose(smoke=['out' if isobench_validating is defined else 'in'], default=['in', 'out']) }}"
iperf3_streams: [1]
# auto leaves the buffers to the kernel's own tuning.
iperf3_socket_buffer: auto
iperf3_mtu: 1500
iperf3_loopback: false
