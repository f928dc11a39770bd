packaged:
  cloud_hypervisor: {sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc, url: 'https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v53.0/cloud-hypervisor-static', version: '53.0'}
  containerd:
    package: containerd
    programs: {containerd: 00000000000000000000000000000000000000000000000000000000127f21cc, containerd-shim-runc-v2: 0000000000000000000000000000000000000000000000000000000044ae8c7c}
    version: distribution's
  crun:
    package: crun
    programs: {crun: 00000000000000000000000000000000000000000000000000000000a7e0fa23}
    version: distribution's
  docker:
    package: docker.io
    programs: {dockerd: 000000000000000000000000000000000000000000000000000000003048c066}
    version: distribution's
  docker_cli:
    package: docker-cli
    programs: {docker: 00000000000000000000000000000000000000000000000000000000f255ffad}
    version: distribution's
  firecracker: {sha256: 382a02a869e4d6d5cb14c40577f9545e8458021ea8b0b2d3fc10ec14d9c242e6, url: 'https://github.com/firecracker-microvm/firecracker/releases/download/v1.16.1/firecracker-v1.16.1-x86_64.tgz', version: 1.16.1}
  gvisor: {built: '2030-01-01T00:00:00+00:00', package: runsc, sha256: 000000000000000000000000000000000000000000000000000000009e5682d6, suite: trixie, version: distribution's}
  kata: {sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01, url: 'https://github.com/kata-containers/kata-containers/releases/download/3.32.0/kata-static-3.32.0-amd64.tar.zst', version: 3.32.0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, version: distribution's}
  lxc:
    package: lxc
    programs: {lxc-execute: 00000000000000000000000000000000000000000000000000000000b1457539}
    version: distribution's
  osv: {sha256: 000000000000000000000000000000000000000000000000000000007f995c1e, url: 'https://github.com/cloudius-systems/osv/releases/download/v0.57.0/osv-loader.elf.x86_64.gz', version: 0.57.0}
  podman:
    package: podman
    programs: {podman: 0000000000000000000000000000000000000000000000000000000083256260}
    version: distribution's
  qemu:
    package: qemu-system-x86
    programs: {qemu-system-x86_64: 0000000000000000000000000000000000000000000000000000000000c3b125}
    version: distribution's
  qemu_img:
    package: qemu-utils
    programs: {qemu-img: 000000000000000000000000000000000000000000000000000000004fd53843}
    version: distribution's
  runc:
    package: runc
    programs: {runc: 000000000000000000000000000000000000000000000000000000009d8d6b7b}
    version: distribution's
portable:
  containerd: {package: containerd, tree: runtimes, version: distribution's}
  crun: {package: crun, tree: runtimes, version: distribution's}
  docker: {package: docker.io, tree: runtimes, version: distribution's}
  docker_cli: {package: docker-cli, tree: runtimes, version: distribution's}
  lxc: {package: lxc, tree: runtimes, version: distribution's}
  podman: {package: podman, tree: runtimes, version: distribution's}
  qemu: {package: qemu-system-x86, tree: runtimes, version: distribution's}
  qemu_img: {package: qemu-utils, tree: runtimes, version: distribution's}
  runc: {package: runc, tree: runtimes, version: distribution's}
upstream:
  containerd: {within: docker}
  crun: {sha256: 0a5ea25cafe618bbfbf1c747871155063619f18025ccdd8ad648c97633f35d57, url: 'https://github.com/containers/crun/releases/download/1.29.1/crun-1.29.1-linux-amd64', version: 1.29.1}
  docker: {sha256: 803d433f226db4776e1768fd319fc6c6e4935a456acf84fcc0080818b854bc8f, url: 'https://download.docker.com/linux/static/stable/x86_64/docker-29.7.2.tgz', version: 29.7.2}
  docker_cli: {within: docker}
  firecracker: {sha256: 06094a1108ae9e82aa4c23a775aa92758f53f1175d422270d9d6162cb9ade558, url: 'https://github.com/firecracker-microvm/firecracker/releases/download/v1.17.0/firecracker-v1.17.0-x86_64.tgz', version: 1.17.0}
  gvisor: {sha512: bd8271a7742f90e53373b2a8613f37f3ae2c765ff5e2e611a75a47167a323cab7519b149c50273307743491713525a14ad1b3e398651c93b16f3e248dfeff3dd, url: 'https://storage.googleapis.com/gvisor/releases/release/20260817.0/x86_64/gvisor.tar.bz2', version: '20260817.0'}
  runc: {sha256: 177df879d50c913eb205e898d5c1c05a18f574053c0ce5524c471208eaf06f6f, url: 'https://github.com/opencontainers/runc/releases/download/v1.5.1/runc.amd64', version: 1.5.1}
agache2020:
  containerd: {package: containerd, tree: runtimes, unstated_by: agache2020, version: distribution's}
  crun: {package: crun, tree: runtimes, unstated_by: agache2020, version: distribution's}
  docker: {package: docker.io, tree: runtimes, unstated_by: agache2020, version: distribution's}
  docker_cli: {package: docker-cli, tree: runtimes, unstated_by: agache2020, version: distribution's}
  gvisor: {built: '2030-01-01T00:00:00+00:00', package: runsc, sha256: 000000000000000000000000000000000000000000000000000000009e5682d6, suite: trixie, unstated_by: agache2020, version: distribution's}
  kata: {sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01, unstated_by: agache2020, url: 'https://github.com/kata-containers/kata-containers/releases/download/3.32.0/kata-static-3.32.0-amd64.tar.zst', version: 3.32.0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, unstated_by: agache2020, version: distribution's}
  lxc: {package: lxc, tree: runtimes, unstated_by: agache2020, version: distribution's}
  podman: {package: podman, tree: runtimes, unstated_by: agache2020, version: distribution's}
  runc: {package: runc, tree: runtimes, unstated_by: agache2020, version: distribution's}
anjali2020:
  cloud_hypervisor: {sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc, unstated_by: anjali2020, url: 'https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v53.0/cloud-hypervisor-static', version: '53.0'}
  containerd: {package: containerd, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  crun: {package: crun, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  docker: {package: docker.io, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  docker_cli: {package: docker-cli, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  kata: {sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01, unstated_by: anjali2020, url: 'https://github.com/kata-containers/kata-containers/releases/download/3.32.0/kata-static-3.32.0-amd64.tar.zst', version: 3.32.0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, unstated_by: anjali2020, version: distribution's}
  lxc: {package: lxc, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  osv: {sha256: 000000000000000000000000000000000000000000000000000000007f995c1e, unstated_by: anjali2020, url: 'https://github.com/cloudius-systems/osv/releases/download/v0.57.0/osv-loader.elf.x86_64.gz', version: 0.57.0}
  podman: {package: podman, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  qemu: {package: qemu-system-x86, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  qemu_img: {package: qemu-utils, tree: runtimes, unstated_by: anjali2020, version: distribution's}
  runc: {package: runc, tree: runtimes, unstated_by: anjali2020, version: distribution's}
felter2014:
  cloud_hypervisor: {sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc, unstated_by: felter2014, url: 'https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v53.0/cloud-hypervisor-static', version: '53.0'}
  crun: {package: crun, tree: runtimes, unstated_by: felter2014, version: distribution's}
  firecracker: {sha256: 382a02a869e4d6d5cb14c40577f9545e8458021ea8b0b2d3fc10ec14d9c242e6, unstated_by: felter2014, url: 'https://github.com/firecracker-microvm/firecracker/releases/download/v1.16.1/firecracker-v1.16.1-x86_64.tgz', version: 1.16.1}
  gvisor: {built: '2030-01-01T00:00:00+00:00', package: runsc, sha256: 000000000000000000000000000000000000000000000000000000009e5682d6, suite: trixie, unstated_by: felter2014, version: distribution's}
  kata: {sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01, unstated_by: felter2014, url: 'https://github.com/kata-containers/kata-containers/releases/download/3.32.0/kata-static-3.32.0-amd64.tar.zst', version: 3.32.0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, unstated_by: felter2014, version: distribution's}
  lxc: {package: lxc, tree: runtimes, unstated_by: felter2014, version: distribution's}
  osv: {sha256: 000000000000000000000000000000000000000000000000000000007f995c1e, unstated_by: felter2014, url: 'https://github.com/cloudius-systems/osv/releases/download/v0.57.0/osv-loader.elf.x86_64.gz', version: 0.57.0}
  podman: {package: podman, tree: runtimes, unstated_by: felter2014, version: distribution's}
  runc: {package: runc, tree: runtimes, unstated_by: felter2014, version: distribution's}
lee2023:
  cloud_hypervisor: {sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc, unstated_by: lee2023, url: 'https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v53.0/cloud-hypervisor-static', version: '53.0'}
  crun: {package: crun, tree: runtimes, unstated_by: lee2023, version: distribution's}
  firecracker: {sha512: 3f8a16592f1dc8bf3652a26b03c2b7316964a4efdf5c53a134a9963bb1fca7366c3e1f120454db4cde7719b92191dd8c34ccc98e9bca548bc8fb8d10771d0f4d, url: 'https://github.com/firecracker-microvm/firecracker/releases/download/v0.21.0/firecracker-v0.21.0-x86_64', version: 0.21.0}
  kata: {sha256: 00000000000000000000000000000000000000000000000000000000247f3f50, url: 'https://github.com/kata-containers/runtime/releases/download/1.12.0-alpha0/kata-static-1.12.0-alpha0-x86_64.tar.xz', version: 1.12.0-alpha0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, unstated_by: lee2023, version: distribution's}
  lxc: {package: lxc, tree: runtimes, unstated_by: lee2023, version: distribution's}
  osv: {sha256: 000000000000000000000000000000000000000000000000000000007f995c1e, unstated_by: lee2023, url: 'https://github.com/cloudius-systems/osv/releases/download/v0.57.0/osv-loader.elf.x86_64.gz', version: 0.57.0}
  podman: {package: podman, tree: runtimes, unstated_by: lee2023, version: distribution's}
  qemu: {package: qemu-system-x86, tree: runtimes, unstated_by: lee2023, version: distribution's}
  qemu_img: {package: qemu-utils, tree: runtimes, unstated_by: lee2023, version: distribution's}
  runc: {package: runc, tree: runtimes, unstated_by: lee2023, version: distribution's}
vanrijn2021:
  containerd: {package: containerd, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  crun: {package: crun, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  docker: {package: docker.io, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  docker_cli: {package: docker-cli, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  firecracker: {sha256: cbf2b54f490e71ad43e38d8ee19e37c44eba7c4a2125b9d1f7da85bf86928e3c, url: 'https://github.com/firecracker-microvm/firecracker/releases/download/v0.21.1/firecracker-v0.21.1-x86_64', version: 0.21.1}
  gvisor: {built: '2030-01-01T00:00:00+00:00', package: runsc, sha256: 000000000000000000000000000000000000000000000000000000009e5682d6, suite: trixie, unstated_by: vanrijn2021, version: distribution's}
  kata: {sha256: 1449ecea50bd91fa73a94648db195d18950fe869ba4b1f12d05f55f1fa7c1b01, unstated_by: vanrijn2021, url: 'https://github.com/kata-containers/kata-containers/releases/download/3.32.0/kata-static-3.32.0-amd64.tar.zst', version: 3.32.0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, unstated_by: vanrijn2021, version: distribution's}
  lxc: {package: lxc, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  podman: {package: podman, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  qemu: {package: qemu-system-x86, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  qemu_img: {package: qemu-utils, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
  runc: {package: runc, tree: runtimes, unstated_by: vanrijn2021, version: distribution's}
volpert2024:
  cloud_hypervisor: {sha256: 448af3d4e59b22c2987f7df94c213ad40fb53a10d437e42b5ee6c4fce7c29ecc, unstated_by: volpert2024, url: 'https://github.com/cloud-hypervisor/cloud-hypervisor/releases/download/v53.0/cloud-hypervisor-static', version: '53.0'}
  containerd: {package: containerd, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  crun: {package: crun, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  docker: {package: docker.io, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  docker_cli: {package: docker-cli, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  firecracker: {sha256: 382a02a869e4d6d5cb14c40577f9545e8458021ea8b0b2d3fc10ec14d9c242e6, unstated_by: volpert2024, url: 'https://github.com/firecracker-microvm/firecracker/releases/download/v1.16.1/firecracker-v1.16.1-x86_64.tgz', version: 1.16.1}
  gvisor: {sha256: 99363d5d432bf466f2de2f9de6be140fa1eee0ffc3fceceec87ef0fad907015e, url: 'https://storage.googleapis.com/gvisor/releases/release/20231023/x86_64/runsc', version: '20231023'}
  kata: {sha256: 21bb8484a060450d6522f29bed7d88d773c28520774eaa2c522b6f47fd12c4a1, url: 'https://github.com/kata-containers/kata-containers/releases/download/3.2.0/kata-static-3.2.0-amd64.tar.xz', version: 3.2.0}
  kata_engine: {built: '2030-01-01T00:00:00+00:00', package: containerd, sha256: 000000000000000000000000000000000000000000000000000000001baedf52, suite: trixie, unstated_by: volpert2024, version: distribution's}
  lxc: {package: lxc, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  osv: {sha256: 000000000000000000000000000000000000000000000000000000007f995c1e, unstated_by: volpert2024, url: 'https://github.com/cloudius-systems/osv/releases/download/v0.57.0/osv-loader.elf.x86_64.gz', version: 0.57.0}
  qemu: {package: qemu-system-x86, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  qemu_img: {package: qemu-utils, tree: runtimes, unstated_by: volpert2024, version: distribution's}
  runc: {package: runc, tree: runtimes, unstated_by: volpert2024, version: distribution's}
