http_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=30) }}"
http_connections: "{{ campaign_profile | isobench.testbed.choose(smoke=[4], default=[1, 16, 64]) }}"
http_rate: 0
http_size: 4k
http_workers: auto
