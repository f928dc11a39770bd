provisioner:
  ansible_args: [--limit=lxc]
