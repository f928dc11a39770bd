provisioner:
  ansible_args: [--limit=cloud_hypervisor]
