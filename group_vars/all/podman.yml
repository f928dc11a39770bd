platform_podman:
  driver: podman
  components: {podman: [podman], crun: [crun]}
  needs: [namespaces]
  system_variant: podman_runc
  options:
    runtime: crun
    # Added to the default seccomp profile, which in Podman 4 denies libaio this call.
    allow: [io_pgetevents]

platform_podman_runc:
  components: {podman: [podman], runc: [runc]}
  options: {runtime: runc}
