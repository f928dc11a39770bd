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
        description: The seconds that each step lasts. Its last 60% is measured.
        type: int
      isolation_threshold:
        description: The fall in the steady tenant's use of the resource that marks the change point, such as 5% or 0.05.
        type: str
      isolation_cpus:
        description: The number of CPUs that the two tenants share, or all.
        type: str
      isolation_memory:
        description: The memory that the two tenants share, such as 2GiB, or all.
        type: str
      isolation_disk_iops:
        description: The test disk's rated number of 4 KiB random writes a second. The disk scenarios need it.
        type: int
      isolation_link_mbits:
        description: The rate to which the tenants' link is limited, in Mbit/s.
        type: int
