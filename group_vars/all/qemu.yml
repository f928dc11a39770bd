platform_qemu:
  driver: qemu
  components: {qemu: [qemu-system-x86_64]}
  guest: true
  options:
    # auto is kvm where KVM works, and otherwise tcg, whose results are flagged emulated.
    accelerator: auto
    machine: q35
    cache: none
    aio: native

platform_qemu_writeback:
  options: {cache: writeback, aio: threads}
