meant:
  campaign_repetitions: [campaign_runs, campaign_reps, campaign_repeats, campaign_iterations, campaign_trials]
  campaign_time_limit: [campaign_timeout]
  campaign_results_dir: [campaign_output_dir]
  sandbox_vcpus: [sandbox_cpu, sandbox_cpus, sandbox_cores, sandbox_smp]
  sandbox_memory: [sandbox_ram, sandbox_mem, sandbox_mem_size_mib]
  sandbox_huge_pages: [sandbox_thp]
