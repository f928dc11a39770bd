nuttcp_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10) }}"
# in is towards the sandbox, and out is from it.
nuttcp_directions: "{{ campaign_profile | isobench.testbed.choose(smoke=['in'], default=['in', 'out']) }}"
nuttcp_streams: [1]
# auto leaves the buffers to the kernel's own tuning.
nuttcp_socket_buffer: auto
nuttcp_mtu: 1500
