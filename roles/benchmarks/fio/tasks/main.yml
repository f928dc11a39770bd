- name: Declare fio
  ansible.builtin.import_role:
    name: workload
  vars:
    workload_declaration:
      name: fio
      parser: fio
      packages: [fio]
      uses: [fork]
      settings:
        runtime: {type: seconds}
        size: {type: size, multiple: 1048576}
        read_share: {type: integer, least: 1, most: 99}
        patterns: {each: pattern, type: choice, choices: [read, write, rw, randread, randwrite, randrw]}
        block_sizes: {each: block_size, type: size, multiple: 512}
        depths: {each: depth, type: integer, most: 65536}
        jobs: {each: jobs, type: integer, most: 1024}
        direct: {each: direct, type: switch, labels: [buffered, direct]}
        targets: {each: target, type: choice, choices: [disk, root]}
      case: "{pattern}-{block_size}-qd{depth}-j{jobs}-{direct}-{target}"
      target: "{target}"
      duration: "{runtime}"
      files: {fio.data: "{size}"}
      write_files: [fio, --name=prepare, --filename=fio.data, "--size={size}", --rw=write, --bs=1M, --end_fsync=1]
      command:
        - fio
        - --output-format=json
        - --group_reporting
        - --name=isobench
        - --filename=fio.data
        - --size={size}
        - --rw={pattern}
        - --rwmixread={read_share}
        - --bs={block_size}
        - --ioengine=libaio
        - --iodepth={depth}
        - --numjobs={jobs}
        - --direct={direct:d}
        - --time_based
        - --runtime={runtime_ms}ms
        # Writes count only once they are on the device.
        - --end_fsync=1
        # Repeating the offsets of the last trial would favour any cache below the node.
        - --randrepeat=0
