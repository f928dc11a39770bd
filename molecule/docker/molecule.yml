provisioner:
  ansible_args: [--limit=docker]
