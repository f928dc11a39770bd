argument_specs:
  settings:
    short_description: The settings of linpack
    options:
      linpack_n: {type: raw, description: The order of the matrix. `auto` fills most of the memory.}
      linpack_block: {type: raw, description: HPL's block size}
      linpack_processes: {type: raw, description: 'A number, or `auto`'}
      linpack_binary:
        type: raw
        description: >-
          Intel's `xlinpack_xeon64` on the controller, in place of HPL
      linpack_sha256: {type: raw, description: That file's digest}
