"""What really happened in a trial, seen from inside the sandbox and from the host. The analysis draws the flags."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from isobench_model.evidence import HostUsage, Inside

from ..errors import TrialFailed
from . import block_devices
from .bystanders import Bystanders
from .cgroups import TICKS, Cgroup, cpu_split

BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


def read_inside(text: str, workdir: str, witness: Callable[[Mapping[str, str]], str]) -> Inside:
    """From the sections that the agent wrote."""
    _, *parts = re.split(r"^\[(\w+)\]\n", text, flags=re.MULTILINE)
    sections = {name: body.strip() for name, body in zip(parts[::2], parts[1::2], strict=True)}
    try:
        memory = int(sections["meminfo"].split("MemTotal:")[1].split()[0]) * 1024
        limit = sections.get("memory_limit", "")
        filesystems = {fields[1]: fields[2] for fields in map(str.split, sections["mounts"].splitlines())}
        huge_pages = re.search(r"\[(\w+)\]", sections.get("huge_pages", ""))
        return Inside(
            kernel=sections["version"].split()[2],
            boot_id=sections.get("boot_id"),
            cpus=int(sections["cpus"]),
            memory=min(memory, int(limit)) if limit.isdecimal() else memory,
            filesystem=filesystems.get(workdir) or filesystems["/"],
            huge_pages=huge_pages[1] if huge_pages else None,
            witness=witness(sections).partition("\n")[0],
        )
    except (KeyError, IndexError, ValueError) as error:
        raise TrialFailed(f"the evidence from inside the sandbox is incomplete ({error!r})") from error


class HostCounters(ExitStack):
    """Its files stay open, so that a reading adds little to the window that it bounds."""

    def __init__(self, sandboxes: list[Cgroup], clients: list[Cgroup], device: Path | None) -> None:
        super().__init__()
        self._totals, self._own = self._opened(Path("/proc/stat")), [*sandboxes, *clients]
        self._devices = [self._opened(each / "stat") for each in (block_devices.counting(device) if device else [])]
        self._bystanders = Bystanders.now(self._own, with_io=device is not None)  # slow, so outside the window
        self._groups = [[list(map(self._opened, each.cpu_files())) for each in side] for side in (sandboxes, clients)]

    def read(self) -> dict[str, float]:
        ticks = _head(self._totals).split(maxsplit=9)[1:9]
        user, nice, system, _, _, irq, softirq, steal = (int(count) / TICKS for count in ticks)
        sandboxes, clients = ([cpu_split(list(map(_head, files))) for files in side] for side in self._groups)
        ours = {key: sum(each[key] for each in (*sandboxes, *clients)) for key in ("user", "usage")}
        counters = {
            "seconds": time.monotonic(),
            "steal_seconds": steal,
            "sandbox_cpu_seconds": sum(each["usage"] for each in sandboxes),
            "other_user_seconds": user + nice - ours["user"],
            "other_cpu_seconds": user + nice + system - ours["usage"],
            "host_cpu_seconds": user + nice + system + irq + softirq,
        }
        if self._devices:
            columns = zip(*(map(int, _head(device).split()[:7]) for device in self._devices), strict=True)
            reads, merged_reads, read_sectors, _, writes, merged_writes, written_sectors = map(sum, columns)
            counters |= {
                "device_read_requests": reads + merged_reads,
                "device_read_bytes": read_sectors * 512,
                "device_write_requests": writes + merged_writes,
                "device_write_bytes": written_sectors * 512,
            }
        return counters

    def usage_since(self, before: dict[str, float]) -> HostUsage:
        grown: dict[str, Any] = growth(before, self.read())
        bystanders = Bystanders.now(self._own, with_io=bool(self._devices))
        grown["kernel_helper_seconds"] = bystanders.helper_seconds_since(self._bystanders)
        if self._devices:
            moved = grown["device_read_bytes"] + grown["device_write_bytes"]
            grown["other_device_bytes"] = bystanders.other_bytes_since(self._bystanders, moved)
        return HostUsage(**grown)

    def _opened(self, path: Path) -> int:
        self.callback(os.close, descriptor := os.open(path, os.O_RDONLY))
        return descriptor


def _head(descriptor: int) -> str:
    return os.pread(descriptor, 2048, 0).decode()


def huge_page_faults() -> int:
    """The transparent huge pages that the whole node has handed out."""
    counts = re.findall(r"^thp_(?:fault|collapse|file)_alloc (\d+)", Path("/proc/vmstat").read_text(), re.MULTILINE)
    return sum(map(int, counts))


def cpu_seconds(cgroups: list[Cgroup]) -> tuple[float, float]:
    """User and total time."""
    times = [cgroup.cpu_seconds() for cgroup in cgroups]
    return sum(user for user, _ in times), sum(total for _, total in times)


def growth(before: dict[str, float], after: dict[str, float]) -> dict[str, float]:
    # Tick counts and cgroup clocks disagree by a tick or two, which can take a difference below zero.
    return {name: max(0, round(after[name] - before[name], 6)) for name in after}
