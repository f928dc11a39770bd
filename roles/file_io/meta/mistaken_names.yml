meant:
  file_io_size: [file_io_filesize, file_io_file_size]
  file_io_block_sizes: [file_io_bs]
