argument_specs:
  main:
    short_description: Start or remove an emulated Debian node with systemd, cgroup v2 and nested KVM
    options:
      lab_state:
        type: str
        choices: [started, absent]
        default: started
        description: >-
          `started` boots the virtual node. `absent` stops it, and removes its disk and keys.
      lab_dir:
        type: path
        description:
          - >-
            The folder for its disk, its keys and `console.log`.
          - >-
            Default: `.lab`
      lab_vcpus:
        type: int
        default: 1
        description: >-
          How many emulated CPUs it has. With two under QEMU 7.2, its kernel has panicked when function tracing was
          turned on.
      lab_memory:
        type: str
        default: 4GiB
        description: >-
          How much memory it has.
      lab_disk_size:
        type: str
        default: 24GiB
        description: >-
          The size of its disk, which is a sparse file.
      lab_port:
        type: int
        default: 2222
        description: >-
          The loopback port of its SSH server.
      lab_partner_port:
        type: int
        default: 0
        description: >-
          The `lab_port` of a second virtual node, or 0 for none. Two nodes that name each other share a LAN, on which
          `testbed_interface` is `52:54:00:00:00:02`.
