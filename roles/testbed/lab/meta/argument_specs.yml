argument_specs:
  main:
    short_description: Start or remove an emulated Debian node with systemd, cgroup v2 and nested KVM
    options:
      lab_state: {type: str, choices: [started, absent], description: absent removes its disk and keys too.}
      lab_vcpus: {type: int, description: Emulated CPUs.}
      lab_memory: {type: str, description: Its memory.}
      lab_disk_size: {type: str, description: The size of its sparse disk.}
      lab_port: {type: int, description: The loopback port of its SSH server.}
      lab_partner_port: {type: int, description: The lab_port of another virtual node to share a LAN with; 0 for none.}
