"""Limits on a sandbox's CPU time and disk requests, and how to set them from the host once it runs."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass
from pathlib import Path

from .cgroups import Cgroup

_PERIOD = 100_000  # microseconds


@dataclass(frozen=True)
class Quota:
    """So many CPUs, or so many writes a second to a device."""

    amount: float
    device: Path | None = None  # in sysfs

    def cpu_time(self) -> dict[str, int]:
        """In microseconds, under the names that runtimes use."""
        return {"period": _PERIOD, "quota": round(self.amount * _PERIOD)}

    def was_dropped(self, cgroup: Cgroup) -> bool:
        """Whether a runtime took a disk's limit and set none, as Docker 26 does. A CPU's may be set inside a guest."""
        name = "blkio.throttle.write_iops_device" if cgroup.hierarchies.v1 else "io.max"
        return bool(self.device) and not any(path.read_text().strip() for path in cgroup.folder("blkio").rglob(name))

    def impose(self, cgroup: Cgroup) -> None:
        if self.device:
            limit_requests(cgroup, self.device, "write", self.amount)
        else:
            limit_cpu(cgroup, self.amount)


def whole_disk(device: Path) -> Path:
    """In sysfs. A partition cannot be throttled."""
    return device.parent if (device / "partition").exists() else device


def limit_cpu(cgroup: Cgroup, cpus: float, period: int = _PERIOD) -> None:
    folder, quota = controlled(cgroup, "cpu"), round(cpus * period)
    if cgroup.hierarchies.v1:
        (folder / "cpu.cfs_period_us").write_text(str(period))
        (folder / "cpu.cfs_quota_us").write_text(str(quota))
    else:
        (folder / "cpu.max").write_text(f"{quota} {period}")


def limit_requests(cgroup: Cgroup, device: Path, direction: str, iops: float) -> None:
    """`device` is in sysfs."""
    disk = (whole_disk(device) / "dev").read_text().strip()
    if cgroup.hierarchies.v1:
        (controlled(cgroup, "blkio") / f"blkio.throttle.{direction}_iops_device").write_text(f"{disk} {round(iops)}")
    else:
        (controlled(cgroup, "blkio") / "io.max").write_text(f"{disk} {direction[0]}iops={round(iops)}")


def throttled_seconds(cgroup: Cgroup) -> float:
    """For which a CPU quota held the group back, or one that a runtime made below it."""
    seconds = 0.0
    with contextlib.suppress(OSError):  # without a quota it may not be under that controller
        for listing in cgroup.folder("cpu").rglob("cpu.stat"):
            counters = dict(map(str.split, listing.read_text().splitlines()))
            seconds += int(counters.get("throttled_usec", 0)) / 1e6 + int(counters.get("throttled_time", 0)) / 1e9
    return seconds


def controlled(cgroup: Cgroup, controller: str, keep_below: bool = False) -> Path:
    """The group's folder, with its processes under that controller, which is given by its v1 name.

    A v1 throttle does not reach the groups below, so their processes move up, unless a runtime's limits are to be kept.
    """
    folder = cgroup.folder(controller)
    if cgroup.hierarchies.v1:
        folder.mkdir(parents=True, exist_ok=True)
        listings = folder.rglob("cgroup.procs") if keep_below else ()
        placed = {int(pid) for listing in listings for pid in listing.read_text().split()}
        for pid in set(cgroup.processes()) - placed:
            with contextlib.suppress(ProcessLookupError):
                (folder / "cgroup.procs").write_text(str(pid))
        return folder
    for above in reversed(Path(cgroup.name).parents):
        wanted = "+io" if controller == "blkio" else f"+{controller}"
        (cgroup.hierarchies.root(controller) / above / "cgroup.subtree_control").write_text(wanted)
    return folder
