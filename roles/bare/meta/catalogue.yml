# yaml-language-server: $schema=../../../schemas/platform.schema.json
# OCI runtimes without an engine. Like variants, they run only when named.
platform_runc:
  driver: bare
  components: {runc: [runc]}
  needs: [namespaces]
  options: {runtime: runc}
  takes: [flags, config]

platform_crun:
  driver: bare
  components: {crun: [crun]}
  needs: [namespaces]
  options: {runtime: crun}
  takes: [flags, config]

# For a platform of the user's own, whose `binary` gives the component.
drivers:
  oci:
    driver: oci
    needs: [namespaces]
    takes: [flags, config]

pins:
  runc:
    portable: {package: runc, tree: runtimes}
    packaged: {package: runc, conflicts: [containerd.io]}
    upstream: {version: 1.5.1}
    system: {system: true}
  crun:
    portable: {package: crun, tree: runtimes}
    packaged: {package: crun}
    upstream: {version: 1.29.1}
    system: {system: true}

releases:
  runc:
    url: https://github.com/opencontainers/runc/releases/download/v{version}/runc.amd64
    versions:
      1.5.1: {origin: scripts, sha256: 177df879d50c913eb205e898d5c1c05a18f574053c0ce5524c471208eaf06f6f}
  crun:
    url: https://github.com/containers/crun/releases/download/{version}/crun-{version}-linux-amd64
    versions:
      1.29.1: {origin: scripts, sha256: 0a5ea25cafe618bbfbf1c747871155063619f18025ccdd8ad648c97633f35d57}

# From the tags in their makers' repositories.
released:
  runc:
    1.1.5: "2023-03-29"
    1.1.15: "2024-10-07"
    1.5.1: "2026-07-14"
  crun:
    "0.17": "2021-01-21"
    1.8.1: "2023-02-27"
    1.14.1: "2024-02-08"
    "1.21": "2025-03-28"
    1.29.1: "2026-08-13"
