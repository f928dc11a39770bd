# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_podman:
  driver: podman
  family: containers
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

pins:
  podman:
    packaged: {package: podman}
    # Its makers release no program that runs on its own.
    upstream: {package: podman}
    system: {system: true}
