platform_kata:
  driver: kata
  components:
    kata: [containerd-shim-kata-v2]
    kata_engine: [containerd, ctr]
  needs: [namespaces, kvm, vhost_vsock, vhost_net]
  lacks:
    huge_pages: Kata's guest kernel has no transparent huge pages.
  # direct_io is virtiofsd's, and force_direct is for Firecracker.
  options: {hypervisor: qemu, shared_fs: virtio-fs, cache: auto, direct_io: true, dax: false, force_direct: false}
  choices:
    hypervisor: [qemu, clh, firecracker]
    shared_fs: [virtio-fs, virtio-9p]
    cache: [auto, never, always]

platform_kata_9p: {options: {shared_fs: virtio-9p}}
platform_kata_cloud_hypervisor: {options: {hypervisor: clh}}
platform_kata_dax: {options: {dax: true}}
platform_kata_firecracker:
  driver: kata_on_firecracker
  options: {hypervisor: firecracker, force_direct: true}
