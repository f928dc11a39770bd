# yaml-language-server: $schema=../../../schemas/platform.schema.json
platform_docker:
  driver: docker
  takes: [flags, config]
  family: containers
  components:
    docker: [dockerd]
    docker_cli: [docker]
    containerd: [containerd, containerd-shim-runc-v2]
    runc: [runc]
  needs: [namespaces]
  firewall: true
  options: {network: bridge, data: volume}
  choices:
    network: [bridge, host]
    data: [volume, layered]

platform_docker_host: {options: {network: host}}
platform_docker_layered: {options: {data: layered}}

pins:
  docker:
    portable: {package: docker.io, tree: runtimes}
    packaged: {package: docker.io, conflicts: [docker-ce, containerd.io]}
    upstream: {version: 29.7.2}
    system: {system: true}
  docker_cli:
    portable: {package: docker-cli, tree: runtimes}
    packaged: {package: docker-cli, instead: {bookworm: docker.io, jammy: docker.io, noble: docker.io}, conflicts: [docker-ce-cli]}
    upstream: {within: docker}
    system: {system: true}
  containerd:
    portable: {package: containerd, tree: runtimes}
    packaged: {package: containerd, conflicts: [containerd.io]}
    upstream: {within: docker}
    system: {system: true}

releases:
  docker:
    url: https://download.docker.com/linux/static/stable/x86_64/docker-{version}.tgz
    versions:
      29.7.2: {origin: scripts, sha256: 803d433f226db4776e1768fd319fc6c6e4935a456acf84fcc0080818b854bc8f}

# From the tags in their makers' repositories.
released:
  docker: &docker
    19.03.6: "2020-02-13"
    20.10.24: "2023-04-04"
    26.1.5: "2024-07-23"
    29.7.2: "2026-08-05"
  docker_cli: *docker
  containerd:
    1.6.20: "2023-03-30"
    1.7.24: "2024-11-21"

limits:
  - when: {docker: before 20.10, cgroups: v2}
    cause: Docker before 20.10 needs cgroup v1, and the node has only v2.
    remedy: Boot it with systemd.unified_cgroup_hierarchy=0.
  - when: {docker: before 20.10.10}
    cause: Docker before 20.10.10 denies clone3, with which the userland's C library starts threads.
    remedy: Measure runc, or pin a later Docker with pin_overrides.
