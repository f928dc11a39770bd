argument_specs:
  settings:
    short_description: The settings of the noisy-neighbour scenarios
    options:
      isolation_resources: {type: raw, description: What the tenants contend for}
      isolation_scenarios: {type: raw, description: From the table above}
      isolation_steps: {type: raw, description: 'Of the ramp, after one to warm up and one for the baseline'}
      isolation_step_time: {type: raw, description: Seconds. The last 60% of each step is measured.}
      isolation_threshold: {type: raw, description: The fall in the steady tenant's use that marks the change point}
      isolation_cpus: {type: raw, description: 'How many the two share, or `all`'}
      isolation_memory: {type: raw, description: 'How much the two share, or `all`'}
      isolation_disk_iops: {type: raw, description: The test disk's rated 4 KiB random writes a second}
      isolation_link_mbits: {type: raw, description: The rate to which their link is shaped}
