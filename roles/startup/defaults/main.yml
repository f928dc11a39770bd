# How often each trial starts its sandboxes. Ten repetitions of 30 are the paper's 300.
startup_starts: "{{ campaign_profile | isobench.testbed.choose(smoke=3, default=10, paper=30) }}"
# How many start at once.
startup_concurrency: "{{ campaign_profile | isobench.testbed.choose(smoke=[1], default=[1, 10], paper=[1, 10, 50]) }}"
# true empties the node's page cache ahead of each start.
startup_cold: [false]
# In the manual: `minimal`; `general` if `image_kernel_file` or `image_kernel_source` is set
startup_kernel: "{{ 'general' if image_kernel_file | default('') or image_kernel_source | default('') else 'minimal' }}"
# true gives each sandbox a network interface, and an address on it.
startup_network: [false]
