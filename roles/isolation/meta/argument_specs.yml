argument_specs:
  settings:
    short_description: The settings of the noisy-neighbour scenarios
    description:
      - A steady tenant and a disruptive one contend for a resource. Each pair of a resource and a scenario is a case.
      - The defaults are in the role's defaults/main.yml. Many of them follow campaign_profile.
    options:
      isolation_resources:
        description: "What the tenants contend for: cpu, memory, disk or network."
        type: list
        elements: str
        choices: [cpu, memory, disk, network]
      isolation_scenarios:
        description: >-
          The tenants' loads and limits: harmony, escape, overcommit or steal, or the controls limited and unlimited.
        type: list
        elements: str
        choices: [harmony, escape, overcommit, steal, limited, unlimited]
      isolation_steps:
        description: >-
          The number of steps in which the disruptive load rises, after one to warm up and one for the baseline.
        type: int
      isolation_step_time:
        description: The seconds that each step lasts. Its last 60% is measured. It is longer if memory needs that to fill.
        type: int
      isolation_threshold:
        description: The fall in the steady tenant's use of the resource that marks the change point, such as 5% or 0.05.
        type: str
      isolation_cpus:
        description: The number of CPUs that the two tenants of cpu and disk share, or all.
        type: str
      isolation_kata_vcpus:
        description: >-
          The vCPUs of a Kata tenant of cpu: shared gives it all that the tenants share, and limit one more than its
          limit, as Kata does by default.
        type: str
        choices: [shared, limit]
      isolation_memory:
        description: The memory that the two tenants share, such as 2GiB, or all.
        type: str
      isolation_disk_iops:
        description: The test disk's rated number of 4 KiB random writes a second.
        type: int
      isolation_measure_disk:
        description: Whether each trial measures the disk's capacity, if isolation_disk_iops does not give it.
        type: bool
      isolation_link_mbits:
        description: The rate to which the tenants' link is limited, in Mbit/s.
        type: int
      isolation_revision:
        description: The way in which the tenants are loaded, limited and scored. 1 is that of campaigns that state no revision.
        type: int
