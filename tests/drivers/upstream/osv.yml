# From github.com/cloudius-systems/osv.

# At v0.57.0: parse_options in loader.cc, and the consoles from arch/x64/arch-setup.cc.
0.57.0:
  arguments:
    help leak disable_rofs_cache preload-zfs-library extra-zfs-pools noshutdown power-off-on-abort: flag
    trace-backtrace verbose bootchart nomount nopivot norandom noinit nopci: flag
    maxnic sampler: integer
    trace mount-fs cwd defaultgw nameserver redirect delay: string
    console: [serial, vga, all]
    rootfs: [rofs, zfs, ramfs, virtiofs]
    env: array
    ip: /[^,]+,[^,]+,[^,]+/
