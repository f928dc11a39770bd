- name: Declare sysbench_memory
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: sysbench_memory
      parser: sysbench
      headline: [bandwidth]
      packages: [sysbench]
      settings:
        runtime: {type: integer}
        threads: {type: integer, most: 4096, auto: vcpus}
        operations: {each: operation, type: choice, choices: [read, write]}
        accesses: {each: access, type: choice, choices: [seq, rnd]}
        block_sizes: {each: block_size, type: size, multiple: 1024}
        scope: {type: choice, choices: [local, global], former: global, matters: threads > 1}
      derived:
        buffers: block_size * (threads if scope == 'local' else 1)
        several: buffers > block_size
      requires:
        block_size.bit_count() == 1: sysbench takes only a power of two for sysbench_memory_block_sizes.
      case: "{access}-{operation}-{block_size}-t{threads}"
      duration: "{runtime}"
      memory: "{buffers}"
      memory_grows: "{several}"
      working_set: "{buffers}"
      command: >-
        sysbench memory --memory-block-size={block_size} --memory-total-size=0 --memory-oper={operation}
        --memory-access-mode={access} --memory-scope={scope} --threads={threads} --time={runtime} run
