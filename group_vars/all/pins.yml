# A package without a version takes the distribution's at first, and is then held to it on that node.
pin_sets:
  packaged:
    docker: {package: docker.io, conflicts: [docker-ce, containerd.io]}
    docker_cli:
      package: docker-cli
      instead: {bookworm: docker.io, jammy: docker.io, noble: docker.io}
      conflicts: [docker-ce-cli]
    containerd: {package: containerd, conflicts: [containerd.io]}
    runc: {package: runc, conflicts: [containerd.io]}
    podman: {package: podman}
    crun: {package: crun}
    lxc: {package: lxc}
    gvisor: {package: runsc, suite: trixie}
    kata: {version: 3.32.0}
    # containerd 1.7, which older distributions lack.
    kata_engine: &kata_engine {package: containerd, suite: trixie}
    qemu: {package: qemu-system-x86}
    qemu_img: {package: qemu-utils}
    firecracker: {version: 1.16.1}
    cloud_hypervisor: {version: "53.0"}
    osv: {version: 0.57.0}
    # Only for image_kernel_source=kernel.org.
    linux: &linux {version: 6.12.104}
  upstream:
    docker: {version: 29.7.2}
    docker_cli: {within: docker}
    containerd: {within: docker}
    runc: {version: 1.5.1}
    crun: {version: 1.29.1}
    gvisor: {version: "20260817.0"}
    firecracker: {version: 1.17.0}
    cloud_hypervisor: {version: "53.0"}
    # The newest whose Go shim comes in a file with a known digest.
    kata: {version: 3.32.0}
    kata_engine: *kata_engine
    osv: {version: 0.57.0}
    linux: *linux
    # Their makers release no programs that run on their own.
    podman: {package: podman}
    lxc: {package: lxc}
    qemu: {package: qemu-system-x86}
    qemu_img: {package: qemu-utils}
  system:
    docker: {system: true}
    docker_cli: {system: true}
    containerd: {system: true}
    runc: {system: true}
    podman: {system: true}
    crun: {system: true}
    lxc: {system: true}
    gvisor: {system: true}
    kata: {system: true}
    kata_engine: *kata_engine
    qemu: {system: true}
    qemu_img: {system: true}
    firecracker: {system: true}
    cloud_hypervisor: {system: true}
    linux: *linux

# The versions that each paper, or its authors' scripts, state. Any other component is taken from `packaged`, and the
# output and the lock say so.
pin_studies:
  felter2014:
    docker: {version: "1.0", url: ""}
    docker_cli: {within: docker}
    qemu: {version: 1.5.0}
  anjali2020:
    gvisor: {version: "20200127.0"}
    firecracker: {version: 0.19.1}
  vanrijn2021:
    firecracker: {version: 0.21.1}
    cloud_hypervisor: {version: 52b8396, url: ""}
    osv: {version: 247d683, url: ""}
  lee2023:
    docker: {version: 19.03.6}
    docker_cli: {within: docker}
    containerd: {within: docker}
    kata: {version: 1.12.0-alpha0}
    gvisor: {version: "20201208.0"}
    firecracker: {version: 0.21.0}
  volpert2024:
    podman: {version: 4.7.0}
    gvisor: {version: "20231023"}
    kata: {version: 3.2.0}

pin_origins:
  scripts: several unrelated public install scripts agree on it
  kubespray: the checksums of kubespray v2.24.0
  buildroot: Buildroot's copy of kernel.org's checksums

pin_releases:
  cloud_hypervisor:
    url: https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v{version}/cloud-hypervisor-static
    versions:
      "53.0": {origin: scripts, sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc}
  crun:
    url: https://github.com/containers/crun/releases/download/{version}/crun-{version}-linux-amd64
    versions:
      1.29.1: {origin: scripts, sha256: 0a5ea25cafe618bbfbf1c747871155063619f18025ccdd8ad648c97633f35d57}
  docker:
    url: https://download.docker.com/linux/static/stable/x86_64/docker-{version}.tgz
    versions:
      29.7.2: {origin: scripts, sha256: 803d433f226db4776e1768fd319fc6c6e4935a456acf84fcc0080818b854bc8f}
  firecracker:
    url: https://github.com/firecracker-microvm/firecracker/releases/download/v{version}/firecracker-v{version}-x86_64.tgz
    versions:
      0.19.1: {url: "https://github.com/firecracker-microvm/firecracker/releases/download/v0.19.1/firecracker-v0.19.1"}
      0.21.0: &bare_firecracker
        url: https://github.com/firecracker-microvm/firecracker/releases/download/v{version}/firecracker-v{version}-x86_64
      0.21.1: *bare_firecracker
      1.16.1: {origin: scripts, sha256: 382a02a869e4d6d5cb14c40577f9545e8458021ea8b0b2d3fc10ec14d9c242e6}
      1.17.0: {origin: scripts, sha256: 06094a1108ae9e82aa4c23a775aa92758f53f1175d422270d9d6162cb9ade558}
  gvisor:
    url: https://storage.googleapis.com/gvisor/releases/release/{version}/x86_64/gvisor.tar.bz2
    versions:
      "20200127.0": &early_gvisor {url: "https://storage.googleapis.com/gvisor/releases/release/{version}/runsc"}
      "20201208.0": *early_gvisor
      "20231023":
        url: https://storage.googleapis.com/gvisor/releases/release/20231023/x86_64/runsc
        origin: kubespray
        sha256: 99363d5d432bf466f2de2f9de6be140fa1eee0ffc3fceceec87ef0fad907015e
      "20260817.0":
        origin: scripts
        sha512: bd8271a7742f90e53373b2a8613f37f3ae2c765ff5e2e611a75a47167a323cab7519b149c50273307743491713525a14ad1b3e398651c93b16f3e248dfeff3dd
  kata:
    url: https://github.com/kata-containers/kata-containers/releases/download/{version}/kata-static-{version}-amd64.tar.zst
    versions:
      1.12.0-alpha0:
        url: https://github.com/kata-containers/runtime/releases/download/{version}/kata-static-{version}-x86_64.tar.xz
      3.2.0:
        url: https://github.com/kata-containers/kata-containers/releases/download/3.2.0/kata-static-3.2.0-amd64.tar.xz
        origin: kubespray
        sha256: 21bb8484a060450d6522f29bed7d88d773c28520774eaa2c522b6f47fd12c4a1
      3.32.0: {origin: scripts, sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01}
  linux:
    url: https://cdn.kernel.org/pub/linux/kernel/v{version[0]}.x/linux-{version}.tar.xz
    versions:
      5.10.265: {origin: buildroot, sha256: d10cb9169e49da3d5f7154a01e450012486565fa9442e23d660b0581a3f92645}
      6.1.183: {origin: buildroot, sha256: 362d07fe4938c415ce651aefee063a5c4151109b39c97be039bbaa8312ffc0e2}
      6.12.104: {origin: buildroot, sha256: 949d166a1263bd0cf0c5aab44eeb57869615099e7c48bf88d0e4adb77379b999}
  osv:
    url: https://github.com/cloudius-systems/osv/releases/download/v{version}/osv-loader.elf.x86_64.gz
    versions:
      0.57.0: {}
  runc:
    url: https://github.com/opencontainers/runc/releases/download/v{version}/runc.amd64
    versions:
      1.5.1: {origin: scripts, sha256: 177df879d50c913eb205e898d5c1c05a18f574053c0ce5524c471208eaf06f6f}
