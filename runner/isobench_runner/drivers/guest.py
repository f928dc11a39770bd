"""What all virtual machines share: their disks, their kernel command line, and the way that output comes back."""

from __future__ import annotations

import contextlib
import tarfile
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from ..cgroups import Cgroup
from ..console import Console
from ..errors import TrialFailed
from ..job import OUTPUT_LIMIT, OUTPUTS
from ..testdisk import make_ext4
from .base import Sandbox

_ROOT_SPACE = 2 << 30


@dataclass(frozen=True)
class Disk:
    name: str
    path: Path
    read_only: bool = False


class Guest(Sandbox):
    # The maker's name in the header of an ACPI table.
    witness = "echo \"ACPI tables by $(head -c 16 /sys/firmware/acpi/tables/FACP | tail -c 6 | tr -d ' ')\""
    own_kernel = True
    vmm_memory: int  # what the VMM may use beyond the guest's memory; its host page cache counts against the sum
    # A panic ends the VMM at once, and no guest waits for entropy.
    kernel_arguments = "console=ttyS0 quiet panic=-1 reboot=k random.trust_cpu=on"

    @abstractmethod
    def command(self, kernel: Path, initramfs: Path, disks: list[Disk]) -> list[str]: ...

    def prepare(self, launcher: Cgroup) -> list[str]:
        if self.size.memory:
            launcher.limit_memory(self.size.memory + self.vmm_memory)
        on_disk = self.case.target == "disk"
        make_ext4(self._changes, _ROOT_SPACE + (0 if on_disk else sum(self.case.files.values())))
        with tarfile.open(self._job_disk, "w") as archive:
            archive.add(self.job, ".")
        with self._job_disk.open("r+b") as disk:
            disk.truncate(OUTPUT_LIMIT)
        # The guest's init knows these by their order.
        disks = [
            Disk("image", self.image / "disk.ext4", read_only=True),
            Disk("changes", self._changes),
            Disk("job", self._job_disk),
            *([Disk("data", self.backing())] if on_disk else []),
        ]
        boot = Path(self.plan.images["guest_kernel"]) / "tree"
        return self.command(boot / "vmlinux", boot / "initramfs", disks)

    def backing(self) -> Path:
        return self.disks.image(self.case.files) if self.case.target == "disk" else self._changes

    def finish(self, console: Console, limit: float) -> None:
        super().finish(console, limit)
        # A VMM exits 0 after a panic too.
        if console.said("complete") is None:
            raise TrialFailed(f"the guest ended without storing its output, which may be {OUTPUT_LIMIT >> 20} MiB")

    def outputs(self) -> Iterator[tuple[str, IO[bytes]]]:
        # An archive that is cut off or garbled comes with no completion marker, so the trial has failed already.
        with contextlib.suppress(tarfile.TarError), tarfile.open(self._job_disk, "r:") as archive:
            for member in archive:
                if member.name in OUTPUTS and member.isreg() and (file := archive.extractfile(member)):
                    yield member.name, file

    @property
    def _changes(self) -> Path:
        return self.space.scratch / "changes.ext4"

    @property
    def _job_disk(self) -> Path:
        return self.space.scratch / "job.tar"
