llc_probe_runtime: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default=10) }}"
# auto is the last-level cache of one of the sandbox's CPUs.
llc_probe_size: auto
llc_probe_orders: "{{ campaign_profile | isobench.testbed.choose(smoke=['sequence'], default=['sequence', 'chase']) }}"
