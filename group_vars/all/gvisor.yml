platform_gvisor:
  driver: gvisor
  components: {gvisor: [runsc]}
  needs: [namespaces, ptrace]
  options:
    platform: systrap
    overlay: root:self
    file_access_mounts: shared
    directfs: true
