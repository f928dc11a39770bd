# Written by tools/argument_specs.py from tasks/main.yml and defaults/main.yml. Edit those, and run it.
argument_specs:
  settings:
    short_description: File bandwidth with chosen page caches emptied
    description: A setting takes one value or a list, and each combination of the values is a case. Some defaults
      differ when campaign_profile is smoke or paper.
    options:
      file_io_size:
        description:
          - The size of the file.
          - 'Default: `256MiB`; smoke `32MiB`; paper `1GiB`'
        type: list
        elements: str
        default:
          - 256MiB
      file_io_operations:
        description:
          - 'The operation that is timed: read or write.'
          - 'Default: `read, write`; smoke `read`'
        type: list
        elements: str
        choices:
          - read
          - write
        default:
          - read
          - write
      file_io_block_sizes:
        description:
          - The bytes that each call moves.
          - 'Default: `4k, 64k, 1m`; smoke `64k`; paper `4k, 16k, 64k, 256k, 1m`'
        type: list
        elements: str
        default:
          - 4k
          - 64k
          - 1m
      file_io_drop:
        description:
          - 'Whose page cache is emptied before the timed part: none, guest, host or both. A platform without a
            Linux guest has only the host''s.'
          - 'Default: `both`; paper `guest, host, both`'
        type: list
        elements: str
        choices:
          - none
          - guest
          - host
          - both
        default:
          - both
      file_io_sandboxes:
        description:
          - 'The sandbox that is measured: reused is the one that wrote the file, and fresh is a new one on the
            same disk.'
          - 'Default: `reused`; paper `reused, fresh`'
        type: list
        elements: str
        choices:
          - reused
          - fresh
        default:
          - reused
      file_io_targets:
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
