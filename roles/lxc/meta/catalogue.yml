# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_lxc:
  driver: lxc
  family: containers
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

pins:
  lxc:
    packaged: {package: lxc}
    # Its makers release no program that runs on its own.
    upstream: {package: lxc}
    system: {system: true}

limits:
  - when: {init: systemd, cgroups: not v2}
    cause: Debian 13's systemd needs cgroup v2, and the node has v1.
    remedy: Boot it with systemd.unified_cgroup_hierarchy=1.
  - when: {root: zfs, test_disk: not zfs}
    cause: The test disk is not ZFS.
    remedy: Set testbed_disk_dir to a folder in a ZFS pool.
