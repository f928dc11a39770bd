meant:
  syscall_seconds: [syscall_runtime, syscall_time, syscall_duration]
