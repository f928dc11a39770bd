argument_specs:
  settings:
    short_description: The settings of a validation
    options:
      validate_platforms:
        type: list
        elements: str
        description: >-
          Platforms that the image must have, in addition to those that you select by name.
      validate_baseline:
        type: list
        elements: str
        description: >-
          One or more campaigns to compare with. Each is a folder, or a name in `campaign_results_dir`. If you give
          just one and it does not exist, the validation counts as having no baseline.
      validate_benchmarks:
        type: list
        elements: str
        description:
          - >-
            What to run: names of benchmarks, and paths of workload files.
          - >-
            Default: the baseline's; without one, `sysbench_cpu, fio, iperf3`; and those that the limits need
      validate_allow:
        type: list
        elements: str
        choices: [no_baseline, emulated, inconclusive]
        description: >-
          Problems that do not stop the image from passing: `no_baseline`, `emulated` or `inconclusive`.
      validate_expect:
        type: dict
        description: >-
          Facts that the node must have, such as its kernel's release or a runtime's version.
      validate_limits:
        type: dict
        description: >-
          Floors and ceilings for metrics, with units, such as `read_iops: ">= 20k"`. They need no baseline.
      validate_daemons:
        type: list
        elements: str
        default: auto
        description: >-
          Which of the node's own daemons are checked: `installed`, `none`, or a list of `docker` and `containerd`,
          which the node must then have. `auto` is `installed` under `pin_set=system`, and otherwise `none`.
      validate_skip_runtimes:
        type: list
        elements: str
        description: >-
          Runtimes of those daemons on which no container is started, by name or by a pattern with `*`.
      validate_tolerance:
        type: str
        default: 5%
        description: >-
          The largest loss in a metric that still passes.
      validate_tolerances:
        type: path
        description: >-
          A file of tolerances for single metrics, in the format of `isobench compare --tolerances`.
      validate_shift:
        type: str
        default: 1.5%
        description: >-
          How much a metric is assumed to move between two campaigns on an unchanged node, unless several baselines
          show it.
