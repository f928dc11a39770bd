# Each component's own pins are in its role, in roles/NAME/meta/catalogue.yml.

# The versions that each paper, or its authors' scripts, state. Any other component is taken from `portable`, and the
# output and the lock say so.
pin_studies:
  felter2014:
    docker: {version: "1.0", url: ""}
    docker_cli: {within: docker}
    qemu: {version: 1.5.0}
  anjali2020:
    gvisor: {version: "20200127.0"}
    firecracker: {version: 0.19.1}
  agache2020:
    firecracker: {version: 0.20.0}
    cloud_hypervisor: {version: 38c0d32, url: ""}
    qemu: {version: 4.2.0}
  vanrijn2021:
    firecracker: {version: 0.21.1}
    cloud_hypervisor: {version: 52b8396}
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
  nixpkgs: the history of nixpkgs' firecracker package
  aur: the history of the Arch User Repository's package of that file
