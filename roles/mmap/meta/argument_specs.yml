argument_specs:
  settings:
    short_description: The settings of mmap
    options:
      mmap_size: {type: raw, description: In all}
      mmap_piece_sizes: {type: raw, description: Of each call}
      mmap_munmap: {type: raw, description: Whether each piece is unmapped again}
