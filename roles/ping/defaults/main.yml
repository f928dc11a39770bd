ping_count: "{{ campaign_profile | isobench.testbed.choose(smoke=10, default=100, paper=10) }}"
ping_interval: "{{ campaign_profile | isobench.testbed.choose(smoke=0.05, default=0.1, paper=1) }}"
ping_size: 56
