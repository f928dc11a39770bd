meant:
  linpack_n: [linpack_ns, linpack_size, linpack_problem_size]
  linpack_block: [linpack_nb, linpack_nbs, linpack_block_size]
  linpack_processes: [linpack_np, linpack_threads]
fixed: [linpack_p, linpack_q, linpack_lda]
