provisioner:
  ansible_args: [--limit=podman]
