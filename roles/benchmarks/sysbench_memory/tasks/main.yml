- name: Declare sysbench_memory
  ansible.builtin.import_role:
    name: workload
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
      requires:
        block_size.bit_count() == 1: sysbench takes only a power of two for sysbench_memory_block_sizes.
      case: "{access}-{operation}-{block_size}-t{threads}"
      duration: "{runtime}"
      memory: "{block_size}"
      working_set: "{block_size}"
      command: >-
        sysbench memory --memory-block-size={block_size} --memory-total-size=0 --memory-oper={operation}
        --memory-access-mode={access} --threads={threads} --time={runtime} run
