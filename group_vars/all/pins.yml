# A package without a version takes the distribution's at first, and is then held to it on that node.
pin_sets:
  packaged:
    podman: {package: podman}
    crun: {package: crun}
    gvisor: {package: runsc, suite: trixie}
    qemu: {package: qemu-system-x86}
    firecracker: {version: 1.16.1}
  system:
    podman: {system: true}
    crun: {system: true}
    gvisor: {system: true}
    qemu: {system: true}
    firecracker: {system: true}

pin_releases:
  firecracker:
    url: https://github.com/firecracker-microvm/firecracker/releases/download/v{version}/firecracker-v{version}-x86_64.tgz
    sha256:
      1.16.1: 382a02a869e4d6d5cb14c40577f9545e8458021ea8b0b2d3fc10ec14d9c242e6
      1.17.0: 06094a1108ae9e82aa4c23a775aa92758f53f1175d422270d9d6162cb9ade558
