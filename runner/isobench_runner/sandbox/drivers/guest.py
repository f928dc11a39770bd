"""What all virtual machines share: their disks, their kernel command line, and the way that output comes back."""

from __future__ import annotations

import contextlib
import tarfile
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from isobench_model.plan import USUAL_MTU

from ...errors import TrialFailed
from ...host.cgroups import Cgroup
from ...host.testdisk import make_ext4
from ..console import Console
from ..initramfs import with_init
from ..job import OUTPUT_LIMIT, OUTPUTS
from .base import Sandbox

_ROOT_SPACE = 2 << 30
_PAGE_TABLES = 128  # the host keeps up to four words for each page of RAM: in the VMM's table, KVM's and its indexes
# What Firecracker advises for any VMM's guest, but with one serial port where it has none: that carries the marker.
_FOR_A_FAST_START = "nomodule 8250.nr_uarts=1 swiotlb=noforce"
# The host has to see when the kernel begins, since the kernel's own clock loses time while it boots. Its complaint
# about loglevel=x is one short line, printed as it first reads these words. Its banner is four times as long.
_FOR_A_TIMED_START = "timed=1 loglevel=5 earlycon=uart8250,io,0x3f8 loglevel=x quiet"


@dataclass(frozen=True)
class Disk:
    name: str
    path: Path
    read_only: bool = False


def on_off(switch: bool) -> str:
    return "on" if switch else "off"


def acpi_witness(seen: Mapping[str, str]) -> str:
    return f"ACPI tables by {seen.get('acpi_maker', '')}".strip()


def huge_pages_argument(sandbox: Sandbox) -> str:
    return "" if sandbox.size.huge_pages == "inherit" else f" transparent_hugepage={sandbox.size.huge_pages}"


def page_tables(memory: int) -> int:
    return memory // _PAGE_TABLES


def root_space(sandbox: Sandbox) -> int:
    case = sandbox.case
    return _ROOT_SPACE + (sum(case.files.values()) + case.space if case.target == "root" else 0)


class Guest(Sandbox):
    witness_sections = ("acpi_maker",)
    own_kernel = runs_linux = has_vmm = True
    vmm_memory: int  # what the VMM may use beyond the guest's memory; its host page cache counts against the sum
    ending = "finish=reboot panic=-1 reboot=k"  # a reboot ends the VMM, and so a panic does too
    root_storage = "overlayfs in the guest, over ext4 images"
    _job_bytes = 0
    _is_timed = False

    @abstractmethod
    def command(self, kernel: Path, initramfs: Path | None, disks: list[Disk]) -> list[str]: ...

    def witness(self, seen: Mapping[str, str]) -> str:
        return acpi_witness(seen)

    @property
    def user(self) -> int:
        """Who the VMM runs as."""
        return 0

    @property
    def queues(self) -> int:
        """Of each of its devices."""
        return 1

    def kernel_arguments(self) -> str:
        """The kernel hands those that it does not know to the init."""
        addresses = self.network and self.network.addresses
        network = f" address={addresses.sandbox}/24 gateway={addresses.gateway}" if addresses else ""
        job = f"job_bytes={self._job_bytes} {self.ending}"
        job += f" {_FOR_A_TIMED_START}" if self._is_timed else ""
        job += f" {_FOR_A_FAST_START}" if self.case.guest_kernel == "minimal" else ""
        added = "".join(f" {word}" for word in self.platform.kernel_arguments)
        return f"console=ttyS0 quiet random.trust_cpu=on {job}{network}{huge_pages_argument(self)}{added}"

    def write_bare_job(self, marker: str) -> None:
        super().write_bare_job(marker)
        self._is_timed = True

    def traits(self) -> dict[str, str]:
        boots_another = self.runs_linux and self.case.guest_kernel == "minimal"
        return super().traits() | ({"kernel for starts": self.platform.kernel_for(self.case)} if boots_another else {})

    @property
    def control_socket(self) -> Path:
        """Its VMM has one only for a snapshot."""
        return self.space.state / "control.sock"

    def tuning(self) -> dict[str, str]:
        settings = super().tuning()
        if self.case.mtu != USUAL_MTU:
            settings["/sys/class/net/eth0/mtu"] = str(self.case.mtu)
        if self.size.huge_pages == "always":  # with under 512 MiB, Linux turns them off whatever its command line says
            settings["/sys/kernel/mm/transparent_hugepage/enabled"] = "always"
        return settings

    def memory_limit(self, memory: int) -> int:
        return memory + page_tables(memory) + self.vmm_memory

    def converted(self, raw: Path) -> Path:
        """The disk that is measured, in the VMM's format."""
        return raw

    def prepare(self, launcher: Cgroup) -> list[str]:
        # A snapshot passes through the host's page cache, which would count against the limit.
        if self.size.memory and self.case.snapshot is None:
            launcher.limit_memory(self.memory_limit(self.size.memory))
        if self.network:
            self.network.tap(self.user, self.queues)
        return self.boot()

    def boot(self) -> list[str]:
        """Makes the disks, and returns the VMM's command."""
        on_disk = self.case.target == "disk"
        make_ext4(self._changes, root_space(self))
        with tarfile.open(self.job_disk, "w") as archive:
            archive.add(self.job, ".")
        self._job_bytes = self.job_disk.stat().st_size
        with self.job_disk.open("r+b") as disk:
            disk.truncate(OUTPUT_LIMIT)
        # The guest's init knows these by their order.
        disks = [
            Disk("image", self.image / "disk.ext4", read_only=True),
            Disk("changes", self._changes if on_disk else self.backing()),
            Disk("job", self.job_disk),
            *([Disk("data", self.backing())] if on_disk else []),
        ]
        boot = Path(self.plan.images[self.platform.kernel_for(self.case)]) / "tree"
        return self.command(boot / "vmlinux", with_init(boot / "initramfs", self.store), disks)

    def backing(self) -> Path:
        return self.converted(self.disks.image(self.case.files) if self.case.target == "disk" else self._changes)

    def check_end(self, console: Console) -> None:
        super().check_end(console)
        # A VMM exits 0 after a panic too.
        if "complete" not in console.said:
            raise TrialFailed(f"the guest ended without storing its output, which may be {OUTPUT_LIMIT >> 20} MiB")

    def outputs(self) -> Iterator[tuple[str, IO[bytes]]]:
        # An archive that is cut off or garbled comes with no completion marker, so the trial has failed already.
        with contextlib.suppress(tarfile.TarError), tarfile.open(self.job_disk, "r:") as archive:
            for member in archive:
                if member.name in OUTPUTS and member.isreg() and (file := archive.extractfile(member)):
                    yield member.name, file

    @property
    def _changes(self) -> Path:
        return self.space.scratch / "changes.ext4"

    @property
    def job_disk(self) -> Path:
        return self.space.scratch / "job.tar"
