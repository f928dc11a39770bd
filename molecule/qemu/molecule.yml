provisioner:
  ansible_args: [--limit=qemu]
