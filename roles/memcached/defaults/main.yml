memcached_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=20, paper=60) }}"
# Seconds of the same operations, unmeasured, in which the client's JIT compiles them.
memcached_warm_up: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=10) }}"
memcached_workloads: "{{ campaign_profile | isobench.testbed.choose(smoke=['a'], default=['a', 'b', 'c', 'f']) }}"
memcached_clients: "{{ campaign_profile | isobench.testbed.choose(smoke=[2], default=[16]) }}"
# Of 1 kB each.
memcached_records: "{{ campaign_profile | isobench.testbed.choose(smoke=2000, default=100000, paper=1000000) }}"
memcached_threads: auto
memcached_rate: 0
