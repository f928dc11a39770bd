- name: Declare fio
  ansible.builtin.import_role:
    name: isobench.testbed.workload
  vars:
    workload_declaration:
      name: fio
      description: Block I/O rates and latencies
      parser: fio
      packages: [fio]
      uses: [fork]
      settings:
        runtime:
          description: The seconds that each trial measures.
          type: seconds
        size:
          description: The size of the test file, in whole MiB. With a plus, it grows to 32GiB behind a RAID
            controller.
          type: size
          enough: 4 * disk_cache // sandboxes
          multiple: 1048576
        read_share:
          description: The percentage of reads in the patterns rw and randrw.
          type: integer
          least: 1
          most: 99
        patterns:
          description: >-
            The access pattern: read, write, rw, randread, randwrite or randrw.
          each: pattern
          type: choice
          choices: [read, write, rw, randread, randwrite, randrw]
        block_sizes:
          description: The size of each request, a multiple of 512 bytes.
          each: block_size
          type: size
          multiple: 512
        depths:
          description: The queue depth of each job, under libaio. It must be 1 for a buffered case, or one with syncs.
          each: depth
          type: integer
          most: 65536
        jobs:
          description: The number of processes that share the file.
          each: jobs
          type: integer
          most: 1024
        direct:
          description: True opens the file with O_DIRECT, and false goes through the page cache.
          each: direct
          type: switch
          labels: [buffered, direct]
        targets:
          description: >-
            Where the file lies: disk is the test disk, and root is the sandbox's own filesystem.
          each: target
          type: choice
          choices: [disk, root]
        sync_every:
          description: >-
            The number of writes between two syncs, whose times become the sync_latency metrics. With 0 there is only
            a final sync.
          type: integer
          least: 0
          most: 1000000
          former: 0
          matters: syncs
        sync_call:
          description: >-
            The call that syncs: fdatasync or fsync.
          type: choice
          choices: [fdatasync, fsync]
        regions:
          description: >-
            With split, each sequential job has its own part of the file. With shared, all go over the same blocks.
          type: choice
          choices: [split, shared]
          former: shared
          matters: apart
        buffers:
          description: >-
            Whether write buffers are reused or refilled. With auto they are refilled on ZFS, Btrfs and bcachefs,
            which may compress.
          type: choice
          choices: [auto, reused, refilled]
          former: reused
          matters: refill
        invalidate:
          description: >-
            Whether a buffered case's cache is emptied after each pass over the file, as fio does by default. The
            first pass always starts cold.
          type: switch
          former: true
          matters: not direct
        final_sync:
          description: Whether the file is synced within the timed part, so that writes count only once they are on the device.
          type: switch
          former: true
          matters: writes
        engine:
          description: >-
            fio's I/O engine: libaio, or psync, which is fio's own default. A case with syncs always uses psync.
          type: choice
          choices: [libaio, psync]
          former: libaio
      derived:
        writes: pattern not in ['read', 'randread']
        apart: regions == 'split' and jobs > 1 and not pattern.startswith('rand')
        # In whole pages, for a device whose blocks are that large.
        part: size // jobs // 4096 * 4096 if apart else size
        refill: writes and (buffers == 'refilled' or buffers == 'auto' and filesystem in ['zfs', 'btrfs', 'bcachefs'])
        syncs: writes and sync_every > 0
        # Under libaio, fio times a sync from the start of an earlier request.
        used_engine: "'psync' if syncs else engine"
        keeps_cache: not direct and not invalidate
        options: >-
          (['--offset_increment=' ~ part] if apart else []) + (['--refill_buffers'] if refill else [])
          + (['--' ~ sync_call ~ '=' ~ sync_every] if syncs else []) + (['--invalidate=0'] if keeps_cache else [])
        start_cold: "['dd', 'if=fio.data', 'iflag=nocache', 'count=0', 'status=none'] if keeps_cache else []"
        # Emptying the cache after each pass over the file is part of no request, and can take half of the time.
        busy: 0.25 if invalidate and not direct else 0.5
        requests: depth * jobs
        opened_direct: "['fio.data'] if direct else []"
        through_cache: not direct
        direct_and_random: direct and pattern.startswith('rand')
      requires:
        direct or depth == 1: >-
          Buffered I/O under libaio is done one request at a time, so a depth of {depth} would not be real.
          Set fio_depths=1, and fio_jobs for more at once.
        requests == 1 or part >= depth * block_size: >-
          A job has {part} bytes of the file, too few for {depth} blocks in flight. Raise fio_size.
        not syncs or depth == 1: Each sync empties the queue, so a depth of {depth} would not be real. Set fio_depths=1.
        engine == 'libaio' or depth == 1: psync has one request in flight, so a depth of {depth} would not be real. Set fio_depths=1.
      case: "{pattern}-{block_size}-qd{depth}-j{jobs}-{direct}-{target}"
      in_flight: "{requests}"
      least_in_flight: "{busy}"
      setup: ["{start_cold}"]
      direct_files: ["{opened_direct}"]
      uncached: "{direct}"
      buffered: "{through_cache}"
      random_reads: "{direct_and_random}"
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
        - --ioengine={used_engine}
        - --iodepth={depth}
        - --numjobs={jobs}
        - --direct={direct:d}
        - "{options}"
        - --lat_percentiles=1
        - --clat_percentiles=1
        - --time_based
        - --runtime={runtime_ms}ms
        - --end_fsync={final_sync:d}
        # Repeating the offsets of the last trial would favour any cache below the node.
        - --randrepeat=0
