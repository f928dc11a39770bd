provisioner:
  ansible_args: ["--limit=runc,crun"]
