# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_lxc:
  driver: lxc
  takes: [flags, config]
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
  lacks:
    image: It needs Debian's systemd in the sandbox, which cannot be added to a container image.
  options: {init: systemd}
platform_lxc_zfs: {options: {root: zfs}}

pins:
  lxc:
    portable: {package: lxc, tree: runtimes}
    packaged: {package: lxc}
    # Its makers release no program that runs on its own.
    upstream: {package: lxc, tree: runtimes}
    system: {system: true}

# From the tags in its makers' repository.
released:
  lxc:
    5.0.0: "2022-06-16"
    5.0.2: "2023-01-16"
    5.0.3: "2023-07-25"
    6.0.4: "2025-04-03"

limits:
  - when: {init: systemd, cgroups: not v2}
    cause: Debian 13's systemd needs cgroup v2, and the node has v1.
    remedy: Boot it with systemd.unified_cgroup_hierarchy=1.
  - when: {root: zfs, test_disk: not zfs}
    cause: The test disk is not ZFS.
    remedy: Set testbed_disk_dir to a folder in a ZFS pool.
