"""QEMU, on KVM or by emulation."""

from __future__ import annotations

import os
import re
import shlex
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from ...errors import TrialFailed
from ...host import scheduling
from ...host.topology import Topology
from ..console import Console, Watch
from ..network import GUEST_MAC, TAP
from .control_sockets import qmp
from .guest import Disk, Guest, on_off

_SLOW_PATH = re.compile(rb"qemu.*(Fallback to userspace|falling back on userspace virtio|failed to set \w+ notifier)")
_READS_FILES = 8, 2  # the first version that migrates to and from one by itself
_NO_BANDWIDTH_LIMIT = 1 << 40  # B/s; its own 128 MiB/s is meant for a network


class Qemu(Guest):
    witness_pattern = "^ACPI tables by BOCHS$"
    vmm_memory = 256 << 20

    def memory_limit(self, memory: int) -> int:
        # Huge pages are not counted in a cgroup, so their share would all go to the host's page cache.
        return super().memory_limit(memory) - (memory if self.options["huge_pages"] else 0)

    @property
    def launches(self) -> Collection[str]:
        return ["qemu-system-x86_64"]

    def disk_path(self) -> str:
        thread = "an iothread" if self.options.get("iothread") else "the main loop"
        return f"virtio-blk on {self._transport}, in {thread}, cache={self.options['cache']}"

    def network_path(self) -> str:
        return f"virtio-net on {self._transport}, " + ("vhost-net" if self.options["vhost"] else "in the VMM")

    @property
    def _transport(self) -> str:
        return "MMIO" if self.microvm else "PCI"

    def converted(self, raw: Path) -> Path:
        if self.options["format"] != "qcow2":
            return raw
        return self.disks.qcow2(raw, self.in_tree([self.programs["qemu-img"]]))

    def command(self, kernel: Path, initramfs: Path | None, disks: list[Disk]) -> list[str]:
        options, bus = self.options, "device" if self.microvm else "pci"
        command = [
            self.programs["qemu-system-x86_64"],
            *("-nodefaults", "-no-user-config", "-no-reboot", "-display", "none", "-serial", "stdio"),
            *("-machine", options["machine"], *(("-bios", options["firmware"]) if options["firmware"] else ())),
            *("-name", "debug-threads=on"),
            *self._cpus(),
            *self._memory(),
            *("-kernel", str(kernel), "-append", self.kernel_arguments()),
            *(("-initrd", str(initramfs)) if initramfs else ()),
        ]
        if self.microvm:
            command += ["-global", "virtio-mmio.force-legacy=off"]  # OSv drives no legacy device
        if options.get("iothread"):
            command += ["-object", "iothread,id=disks"]
        for disk in disks:
            layout = "qcow2" if disk.path.suffix == ".qcow2" else "raw"
            drive = f"id={disk.name},file={disk.path},if=none,format={layout},readonly={on_off(disk.read_only)}"
            command += ["-drive", f"{drive},cache={options['cache']},aio={options['aio']}"]
            command += [
                "-device",
                f"virtio-blk-{bus},drive={disk.name}" + (",iothread=disks" if options.get("iothread") else ""),
            ]
        if self.network:
            command += ["-netdev", f"tap,id=net,ifname={TAP},script=no,downscript=no,vhost={on_off(options['vhost'])}"]
            command += ["-device", f"virtio-net-{bus},netdev=net,mac={GUEST_MAC}"]
        if self.case.snapshot is not None:
            command += ["-qmp", f"unix:{self.control_socket},server=on,wait=off"]
        self._command = [*command, *self.platform.flags]
        return self._command

    def save(self, folder: Path, patience: float) -> None:
        file = folder / "state"
        with qmp(self.control_socket, patience) as monitor:
            monitor.execute("stop")
            monitor.execute("migrate-set-parameters", {"max-bandwidth": _NO_BANDWIDTH_LIMIT})
            piped = f"exec:cat > {shlex.quote(str(file))}"
            monitor.migrate("migrate", f"file:{file}" if monitor.version >= _READS_FILES else piped)

    def restoring(self, folder: Path) -> list[str]:
        self.control_socket.unlink(missing_ok=True)
        return [*self._command, "-incoming", "defer"]

    def resume(self, folder: Path, patience: float, watch: Watch) -> None:
        file = folder / "state"
        with qmp(self.control_socket, patience, watch) as monitor:
            piped = f"exec:cat {shlex.quote(str(file))}"
            monitor.migrate("migrate-incoming", f"file:{file}" if monitor.version >= _READS_FILES else piped)
            monitor.execute("cont")

    def started(self, pid: int) -> None:
        if not self.options["pinned"]:
            return
        threads = scheduling.vcpu_threads(pid)
        if len(threads) != self.size.vcpus:
            raise TrialFailed(f"QEMU shows {len(threads)} vCPU threads to pin, not {self.size.vcpus}")
        for vcpu, cpu in enumerate(Topology.of(self.size.cpus).cpus):
            os.sched_setaffinity(threads[vcpu], {cpu})

    def check_end(self, console: Console) -> None:
        super().check_end(console)
        if complaint := _SLOW_PATH.search(console.log):
            raise TrialFailed(f"QEMU served a device on its slow path: {complaint[0].decode(errors='replace')}")

    def kernel_arguments(self) -> str:
        # A microvm has no keyboard controller to reset it.
        return super().kernel_arguments() + (" reboot=t" if self.microvm else "")

    @property
    def microvm(self) -> bool:
        return bool(self.options["machine"].startswith("microvm"))

    def _cpus(self) -> list[str]:
        kvm = self.options["accelerator"] == "kvm"
        # The default translation cache alone would exceed the VMM's memory.
        accelerator, model = ("kvm", "host") if kvm else ("tcg,tb-size=128", "max")
        layout = f"sockets=1,cores={self.size.vcpus},threads=1"
        if self.options["pinned"]:
            host = Topology.of(self.size.cpus)
            layout = f"sockets={host.sockets},cores={host.cores},threads={host.threads}"
            model += ",host-cache-info=on,migratable=off" if kvm else ""
            # An AMD guest sees no threads without this.
            model += ",topoext=on" if host.threads > 1 and " topoext" in Path("/proc/cpuinfo").read_text() else ""
        return ["-accel", accelerator, "-cpu", model, "-smp", f"{self.size.vcpus},{layout}"]

    def _memory(self) -> list[str]:
        if self.options["pinned"]:
            return memory_options(self.size.guest_memory, self.options["huge_pages"], Topology.of(self.size.cpus).nodes)
        return memory_options(self.size.guest_memory, self.options["huge_pages"], [])


def memory_options(size: int, huge_pages: bool, nodes: list[int]) -> list[str]:
    """`nodes` has the host's NUMA node under each vCPU. Where they differ, the guest gets a node for each."""
    backend = "memory-backend-memfd,hugetlb=on,prealloc=on" if huge_pages else "memory-backend-ram"
    vcpus = Counter(nodes)
    if len(vcpus) < 2:
        return ["-m", f"{size >> 20}M", "-object", f"{backend},id=ram,size={size}", "-machine", "memory-backend=ram"]
    shares = {node: size * count // len(nodes) >> 21 << 21 for node, count in vcpus.items()}  # in whole huge pages
    options = ["-m", f"{sum(shares.values()) >> 20}M"]
    for index, (node, share) in enumerate(shares.items()):
        members = "".join(f",cpus={vcpu}" for vcpu, home in enumerate(nodes) if home == node)
        options += ["-object", f"{backend},id=ram{index},size={share},host-nodes={node},policy=bind"]
        options += ["-numa", f"node,nodeid={index},memdev=ram{index}{members}"]
    return options


DRIVER = Qemu
