isolation_resources: [cpu, memory, disk, network]
isolation_scenarios: "{{ campaign_profile | isobench.testbed.choose(smoke='harmony', default='harmony,escape,overcommit,steal') }}"
isolation_steps: "{{ campaign_profile | isobench.testbed.choose(smoke=4, default=10, paper=20) }}"
isolation_step_time: "{{ campaign_profile | isobench.testbed.choose(smoke=2, default=5, paper=10) }}"
# The fall in the steady tenant's use that marks the change point.
isolation_threshold: 5%

# What the two tenants contend for.
isolation_cpus: "{{ campaign_profile | isobench.testbed.choose(smoke=1, default='all') }}"
isolation_kata_vcpus: shared
isolation_memory: "{{ campaign_profile | isobench.testbed.choose(smoke='1GiB', default='4GiB', paper='all') }}"
# The test disk's rated 4 KiB random writes a second.
isolation_disk_iops: null
isolation_measure_disk: false
isolation_link_mbits: 1000

# 1 loads, limits and scores the tenants as isobench first did.
isolation_revision: 2
