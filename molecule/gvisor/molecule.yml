provisioner:
  ansible_args: [--limit=gvisor]
