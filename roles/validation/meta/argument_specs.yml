argument_specs:
  settings:
    short_description: The settings of a validation
    options:
      validate_platforms: {type: raw, default: those that -l names, description: Further platforms that must work}
      validate_baseline:
        type: raw
        description: >-
          A campaign's folder, or its name in `campaign_results_dir`; or a list of them. A single one that does not exist
          is a missing baseline.
      validate_benchmarks:
        type: raw
        default: the baseline's; else sysbench_cpu, fio, iperf3
        description: >-
          Benchmarks' names and workload files
      validate_allow: {type: raw, description: 'What may pass anyway: `no_baseline`, `emulated`, `inconclusive`'}
      validate_expect: {type: raw, description: 'Facts, by name'}
      validate_tolerance: {type: raw, description: The loss that passes}
      validate_tolerances: {type: raw, description: 'A [file](compare.md#tolerances) of tolerances for single metrics'}
      validate_shift: {type: raw, description: 'The [shift between campaigns](compare.md#the-shift-between-campaigns), where no baselines show it'}
