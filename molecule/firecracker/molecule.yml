provisioner:
  ansible_args: [--limit=firecracker]
