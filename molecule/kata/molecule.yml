provisioner:
  ansible_args: [--limit=kata]
