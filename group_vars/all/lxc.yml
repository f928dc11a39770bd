platform_lxc:
  driver: lxc
  components: {lxc: [lxc-execute]}
  needs: [namespaces]
  options: {init: lxc, root: overlay}
  choices:
    init: [lxc, systemd]
    # copy and zfs copy the userland onto the test disk, which for zfs must be ZFS.
    root: [overlay, copy, zfs]

platform_lxc_systemd:
  packages: [systemd]
  options: {init: systemd}
platform_lxc_zfs: {options: {root: zfs}}
