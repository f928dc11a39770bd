- name: Declare fio
  ansible.builtin.import_role:
    name: isobench.testbed.workload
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
        sync_every: {type: integer, least: 0, most: 1000000, former: 0, matters: syncs}
        sync_call: {type: choice, choices: [fdatasync, fsync]}
        regions: {type: choice, choices: [split, shared], former: shared, matters: apart}
        buffers: {type: choice, choices: [auto, reused, refilled], former: reused, matters: refill}
        invalidate: {type: switch, former: true, matters: not direct}
      derived:
        writes: pattern not in ['read', 'randread']
        apart: regions == 'split' and jobs > 1 and not pattern.startswith('rand')
        # In whole pages, for a device whose blocks are that large.
        part: size // jobs // 4096 * 4096 if apart else size
        refill: writes and (buffers == 'refilled' or buffers == 'auto' and filesystem in ['zfs', 'btrfs', 'bcachefs'])
        syncs: writes and sync_every > 0
        # Under libaio, fio times a sync from the start of an earlier request.
        engine: "'psync' if syncs else 'libaio'"
        keeps_cache: not direct and not invalidate
        options: >-
          (['--offset_increment=' ~ part] if apart else []) + (['--refill_buffers'] if refill else [])
          + (['--' ~ sync_call ~ '=' ~ sync_every] if syncs else []) + (['--invalidate=0'] if keeps_cache else [])
        start_cold: "['dd', 'if=fio.data', 'iflag=nocache', 'count=0', 'status=none'] if keeps_cache else []"
        # Emptying the cache after each pass over the file is part of no request, and can take half of the time.
        busy: 0.25 if invalidate and not direct else 0.5
        requests: depth * jobs
        opened_direct: "['fio.data'] if direct else []"
      requires:
        direct or depth == 1: >-
          Buffered I/O under libaio is done one request at a time, so a depth of {depth} would not be real.
          Set fio_depths=1, and fio_jobs for more at once.
        requests == 1 or part >= depth * block_size: >-
          A job has {part} bytes of the file, too few for {depth} blocks in flight. Raise fio_size.
        not syncs or depth == 1: Each sync empties the queue, so a depth of {depth} would not be real. Set fio_depths=1.
      case: "{pattern}-{block_size}-qd{depth}-j{jobs}-{direct}-{target}"
      in_flight: "{requests}"
      least_in_flight: "{busy}"
      setup: ["{start_cold}"]
      direct_files: ["{opened_direct}"]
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
        - --size={part}
        - --rw={pattern}
        - --rwmixread={read_share}
        - --bs={block_size}
        - --ioengine={engine}
        - --iodepth={depth}
        - --numjobs={jobs}
        - --direct={direct:d}
        - "{options}"
        - --lat_percentiles=1
        - --clat_percentiles=1
        - --time_based
        - --runtime={runtime_ms}ms
        # Writes count only once they are on the device.
        - --end_fsync=1
        # Repeating the offsets of the last trial would favour any cache below the node.
        - --randrepeat=0
