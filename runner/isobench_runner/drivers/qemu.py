"""QEMU, on KVM or by emulation."""

from __future__ import annotations

from pathlib import Path

from .guest import Disk, Guest


class Qemu(Guest):
    testimony = "by BOCHS$"
    vmm_memory = 256 << 20

    def command(self, kernel: Path, initramfs: Path, disks: list[Disk]) -> list[str]:
        kvm = self.options["accelerator"] == "kvm"
        command = [
            self.programs["qemu-system-x86_64"],
            *("-nodefaults", "-no-user-config", "-no-reboot", "-display", "none", "-serial", "stdio"),
            *("-machine", self.options["machine"]),
            # The default translation cache alone would exceed the VMM's memory.
            *(("-accel", "kvm", "-cpu", "host") if kvm else ("-accel", "tcg,tb-size=128", "-cpu", "max")),
            *("-smp", str(self.size.vcpus), "-m", f"{self.size.guest_memory >> 20}M"),
            *("-kernel", str(kernel), "-initrd", str(initramfs), "-append", self.kernel_arguments),
        ]
        for disk in disks:
            drive = f"id={disk.name},file={disk.path},if=none,format=raw,readonly={'on' if disk.read_only else 'off'}"
            command += ["-drive", f"{drive},cache={self.options['cache']},aio={self.options['aio']}"]
            command += ["-device", f"virtio-blk-pci,drive={disk.name}"]
        return command
