"""Cloud Hypervisor, from its command line, with its API socket only for a snapshot."""

from __future__ import annotations

from pathlib import Path

from ..console import Watch
from ..network import GUEST_MAC, TAP
from .control_sockets import http_api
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
            *(() if self.case.snapshot is None else ("--api-socket", str(self.control_socket))),
            *self.platform.flags,
            "--disk",
            *(f"path={disk.path},readonly={on_off(disk.read_only)},{drive}" for disk in disks),
        ]

    def save(self, folder: Path, patience: float) -> None:
        with http_api(self.control_socket, patience) as send:
            send("PUT /api/v1/vm.pause", {})
            send("PUT /api/v1/vm.snapshot", {"destination_url": f"file://{folder}"})

    def restoring(self, folder: Path) -> list[str]:
        """A variant's flags are left out, since the snapshot holds the configuration that they made."""
        self.control_socket.unlink(missing_ok=True)
        return [self.programs["cloud-hypervisor"], "--api-socket", str(self.control_socket)]

    def resume(self, folder: Path, patience: float, watch: Watch) -> None:
        with http_api(self.control_socket, patience, watch) as send:
            send("PUT /api/v1/vm.restore", {"source_url": f"file://{folder}"})
            send("PUT /api/v1/vm.resume", {})


DRIVER = CloudHypervisor
