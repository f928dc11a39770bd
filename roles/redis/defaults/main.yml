redis_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10, paper=30) }}"
redis_clients: "{{ campaign_profile | isobench.testbed.choose(smoke=[4], default=[1, 10, 50], paper=[1, 5, 10, 20, 50, 100, 150]) }}"
redis_pipeline: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=1, paper=10) }}"
redis_get_share: 50
redis_keys: "{{ campaign_profile | isobench.testbed.choose(smoke=10000, default=100000, paper=10000000) }}"
redis_value_size: 50
redis_rate: 0
