- name: Declare sysbench_fileio
  ansible.builtin.import_role:
    name: workload
  vars:
    workload_declaration:
      name: sysbench_fileio
      parser: sysbench
      headline: [read_bandwidth, write_bandwidth]
      packages: [sysbench]
      settings:
        runtime: {type: integer}
        threads: {type: integer, most: 4096, auto: vcpus}
        size: {type: size, multiple: 1048576}
        modes: {each: mode, type: choice, choices: [seqrd, seqrewr, rndrd, rndwr, rndrw]}
        block_sizes: {each: block_size, type: size, multiple: 512}
        direct: {each: direct, type: switch, labels: [buffered, direct]}
        targets: {each: target, type: choice, choices: [disk, root]}
      derived:
        flags: "['--file-extra-flags=direct'] if direct else []"
        seconds: runtime + size // 200000000
      requires:
        size % (16 * block_size) == 0: sysbench_fileio_size must make 16 files of whole blocks.
      case: "{mode}-{block_size}-t{threads}-{direct}-{target}"
      duration: "{seconds}"
      target: "{target}"
      space: "{size}"
      setup: sysbench fileio --file-num=16 --file-total-size={size} --file-block-size={block_size} --verbosity=1 prepare
      drop: both
      uncached: true
      command: >-
        sysbench fileio --file-num=16 --file-total-size={size} --file-block-size={block_size} --file-test-mode={mode}
        {flags} --threads={threads} --time={runtime} run
