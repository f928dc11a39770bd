platform_kata:
  driver: kata
  components:
    kata: [containerd-shim-kata-v2]
    kata_engine: [containerd, ctr]
  needs: [namespaces, kvm, vhost_vsock, vhost_net]
  options: {hypervisor: qemu, shared_fs: virtio-fs, cache: auto, direct_io: true}
  choices:
    hypervisor: [qemu, clh]
    shared_fs: [virtio-fs, virtio-9p]
    cache: [auto, never, always]

platform_kata_9p: {options: {shared_fs: virtio-9p}}
platform_kata_cloud_hypervisor: {options: {hypervisor: clh}}
