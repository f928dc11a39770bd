meant:
  llc_probe_runtime: [llc_probe_time, llc_probe_duration, llc_probe_seconds]
