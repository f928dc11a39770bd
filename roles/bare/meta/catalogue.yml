# yaml-language-server: $schema=../../../schemas/platform.schema.json
# OCI runtimes without an engine. Like variants, they run only when named.
platform_runc:
  driver: bare
  components: {runc: [runc]}
  needs: [namespaces]
  options: {runtime: runc}

platform_crun:
  driver: bare
  components: {crun: [crun]}
  needs: [namespaces]
  options: {runtime: crun}

pins:
  runc:
    packaged: {package: runc, conflicts: [containerd.io]}
    upstream: {version: 1.5.1}
    system: {system: true}
  crun:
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
