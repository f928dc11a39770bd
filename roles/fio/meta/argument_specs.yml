# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: Block I/O rates and latencies
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      fio_runtime:
        description:
          - The seconds that each trial measures.
          - 'Default: `10`; smoke `1`; paper `60`'
        type: list
        elements: str
        default:
          - '10'
      fio_size:
        description:
          - The size of the test file, in whole MiB. With a plus, it grows to 32GiB behind a RAID controller.
          - 'Default: twice sandbox_memory, or 2GiB if that is unlimited; with a plus, except under smoke'
        type: list
        elements: str
      fio_read_share:
        description:
          - The percentage of reads in the patterns rw and randrw.
          - 'Default: `50`'
        type: list
        elements: int
        default:
          - 50
      fio_sync_every:
        description:
          - The number of writes between two syncs, whose times become the sync_latency metrics. With 0 there is
            only a final sync.
          - 'Default: `0`'
        type: list
        elements: int
        default:
          - 0
      fio_sync_call:
        description:
          - 'The call that syncs: fdatasync or fsync.'
          - 'Default: `fdatasync`'
        type: list
        elements: str
        choices:
          - fdatasync
          - fsync
        default:
          - fdatasync
      fio_regions:
        description:
          - With split, each sequential job has its own part of the file. With shared, all go over the same blocks.
          - 'Default: `split`'
        type: list
        elements: str
        choices:
          - split
          - shared
        default:
          - split
      fio_buffers:
        description:
          - Whether write buffers are reused or refilled. With auto they are refilled on ZFS, Btrfs and bcachefs,
            which may compress.
          - 'Default: `auto`'
        type: list
        elements: str
        choices:
          - auto
          - reused
          - refilled
        default:
          - auto
      fio_invalidate:
        description:
          - Whether a buffered case's cache is emptied after each pass over the file, as fio does by default. The
            first pass always starts cold.
          - 'Default: `false`'
        type: list
        elements: bool
        default:
          - false
      fio_final_sync:
        description:
          - Whether the file is synced within the timed part, so that writes count only once they are on the device.
          - 'Default: `true`'
        type: list
        elements: bool
        default:
          - true
      fio_engine:
        description:
          - 'fio''s I/O engine: libaio, or psync, which is fio''s own default. A case with syncs always uses psync.'
          - 'Default: `libaio`'
        type: list
        elements: str
        choices:
          - libaio
          - psync
        default:
          - libaio
      fio_patterns:
        description:
          - 'The access pattern: read, write, rw, randread, randwrite or randrw.'
          - 'Default: `read, write, randread, randwrite`; smoke `randread`'
        type: list
        elements: str
        choices:
          - read
          - write
          - rw
          - randread
          - randwrite
          - randrw
        default:
          - read
          - write
          - randread
          - randwrite
      fio_block_sizes:
        description:
          - The size of each request, a multiple of 512 bytes.
          - 'Default: `4k, 128k`; smoke `4k`'
        type: list
        elements: str
        default:
          - 4k
          - 128k
      fio_depths:
        description:
          - The queue depth of each job, under libaio. It must be 1 for a buffered case, or one with syncs.
          - 'Default: `1`'
        type: list
        elements: int
        default:
          - 1
      fio_jobs:
        description:
          - The number of processes that share the file.
          - 'Default: `1`'
        type: list
        elements: int
        default:
          - 1
      fio_direct:
        description:
          - True opens the file with O_DIRECT, and false goes through the page cache.
          - 'Default: `true`'
        type: list
        elements: bool
        default:
          - true
      fio_targets:
        description:
          - 'Where the file lies: disk is the test disk, and root is the sandbox''s own filesystem.'
          - 'Default: `disk`'
        type: list
        elements: str
        choices:
          - disk
          - root
        default:
          - disk
