# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_podman:
  driver: podman
  takes: [flags]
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
    portable: {package: podman, tree: runtimes}
    packaged: {package: podman}
    # Its makers release no program that runs on its own.
    upstream: {package: podman, tree: runtimes}
    system: {system: true}

# From the tags in its makers' repository.
released:
  podman:
    3.4.4: "2021-12-08"
    4.3.1: "2022-11-10"
    4.7.0: "2023-09-27"
    4.9.3: "2024-02-13"
    5.4.2: "2025-04-02"
