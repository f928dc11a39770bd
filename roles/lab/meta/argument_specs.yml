argument_specs:
  main:
    short_description: Start or remove an emulated Debian node with systemd, cgroup v2 and nested KVM
    options:
      lab_state: {type: str, choices: [started, absent], description: "`absent` removes its disk and keys too."}
      lab_dir: {type: str, description: "The folder of its disk, keys and `console.log`."}
      lab_vcpus:
        type: int
        description: Emulated CPUs. With two under QEMU 7.2, the kernel has panicked as function tracing patched its code.
      lab_memory: {type: str, description: Its memory.}
      lab_disk_size: {type: str, description: The size of its sparse disk.}
      lab_port: {type: int, description: The loopback port of its SSH server.}
      lab_partner_port:
        type: int
        description: >-
          The `lab_port` of a second virtual node, or 0. Two that name each other share a LAN, on which `testbed_interface`
          is `52:54:00:00:00:02`.
