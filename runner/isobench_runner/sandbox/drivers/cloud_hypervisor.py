"""Cloud Hypervisor, from its command line and without its API socket."""

from __future__ import annotations

from pathlib import Path

from ..network import GUEST_MAC, TAP
from .guest import Disk, Guest, on_off


class CloudHypervisor(Guest):
    witness_pattern = "^ACPI tables by CLOUDH$"
    vmm_memory = 64 << 20
    needs_terminal = True  # it reads no other standard input
    # It would start a guest again that reboots, so a guest powers off, and one that panics is left for the runner.
    ending = "finish=poweroff panic=0"

    @property
    def queues(self) -> int:
        return self.size.vcpus if self.options.get("multiqueue") else 1

    def disk_path(self) -> str:
        return f"virtio-blk on PCI, {self.queues} queue(s), " + ("direct" if self.options["direct"] else "cached")

    def network_path(self) -> str:
        return f"virtio-net on PCI, in the VMM, {self.queues} queue pair(s)"

    def command(self, kernel: Path, initramfs: Path | None, disks: list[Disk]) -> list[str]:
        drive = f"image_type=raw,direct={on_off(self.options['direct'])},num_queues={self.queues}"
        return [
            self.programs["cloud-hypervisor"],
            *("--kernel", str(kernel), "--initramfs", str(initramfs), "--cmdline", self.kernel_arguments()),
            *("--cpus", f"boot={self.size.vcpus}", "--memory", f"size={self.size.guest_memory >> 20}M"),
            *("--serial", "tty", "--console", "off"),
            *(("--net", f"tap={TAP},mac={GUEST_MAC},num_queues={2 * self.queues}") if self.network else ()),
            *self.platform.flags,
            "--disk",
            *(f"path={disk.path},readonly={on_off(disk.read_only)},{drive}" for disk in disks),
        ]


DRIVER = CloudHypervisor
