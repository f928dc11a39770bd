meant:
  compile_jobs: [compile_threads, compile_j]
