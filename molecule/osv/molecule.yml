provisioner:
  ansible_args: [--limit=osv]
