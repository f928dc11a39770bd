argument_specs:
  settings:
    short_description: The settings of file_io
    options:
      file_io_size: {type: raw, description: Of the file}
      file_io_operations: {type: raw, description: '`read` or `write`'}
      file_io_block_sizes: {type: raw, description: Of each call}
      file_io_drop:
        type: raw
        description: >-
          Whose page cache is emptied: `none`, `guest`, `host` or `both`. A platform without a Linux guest has only
          the host's.
      file_io_sandboxes: {type: raw, description: '`reused` measures the sandbox that wrote the file, and `fresh` a new one on the same disk'}
      file_io_targets:
        type: raw
        description: >-
          `disk` is the test disk; `root` is the sandbox's own filesystem
