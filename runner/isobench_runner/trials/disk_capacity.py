"""How many random writes a second the test disk takes, found with the tenants' own loads at full speed."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from isobench_model.plan import Case, Plan

from ..errors import TrialFailed
from ..sandbox import console
from ..sandbox.drivers.base import Resources
from ..sandbox.drivers.native import UNISOLATED, Native
from ..sandbox.group import SandboxGroup

_PATIENCE = 120  # seconds
_WRITERS, _BUSY = 8, 0.9  # the threads of both tenants, which share their CPUs
_WRITTEN_SECTORS, _SECTOR = 6, 512
_SMALLEST_WRITE, _LARGEST_WRITE = 4 << 10, 128 << 10  # many disks split a larger one, which would count twice
_LEAST_IOPS, _MOST_IOPS = 100, 30_000  # the most is twice the rating of Volpert's disk


class Probe(NamedTuple):
    iops: int
    is_cpu_bound: bool


def find(probe_with: Callable[[int], Probe], scratch: Path) -> tuple[int, int]:
    """The size of a write, and how many of those fill the disk. A fast one gets larger writes, or no VM could.

    The run's next trial starts from that size. It counts the writes anew, since a disk's pace drifts.
    """
    noted = scratch / "write-size"
    size = int(noted.read_text()) if noted.exists() else _SMALLEST_WRITE
    while (probe := probe_with(size)).iops > _MOST_IOPS and size < _LARGEST_WRITE:
        size = min(size << math.ceil(math.log2(probe.iops / _MOST_IOPS)), _LARGEST_WRITE)
    if probe.is_cpu_bound:
        raise TrialFailed("the tenants' CPUs were full before the test disk was. Raise isolation_cpus")
    if (iops := probe.iops) < _LEAST_IOPS:
        raise TrialFailed(f"the test disk took only {iops} writes a second, too few to be shared in steps")
    noted.write_text(str(size))
    return size, iops


def measure(plan: Plan, case: Case, size: int, resources: list[Resources], device: Path, logs: Path) -> Probe:
    """Without isolation, so that every platform is held to the same disk. The first step fills the disk's buffers."""
    assert case.tenants
    step = case.tenants.step
    # The command ends with its length. A second to spare keeps the load on until the last reading.
    flat_out = replace(_writing(case, size), command=[*case.command[:-1], str(2 * step + 1), "all"])
    writers = SandboxGroup([Native(plan, UNISOLATED, flat_out, each) for each in resources], logs, _PATIENCE)
    with writers.created(keep_logs=False) as group:
        for instance in group.instances:
            instance.prepare()
        group.start()
        group.answer()
        before, after = (_counts_after(step, group, device) for _ in range(2))
        console.expect(group.consoles, "finished", case.time_limit, "measure the disk")
        group.end()
    seconds, sectors, cpu_seconds = (now - then for then, now in zip(before, after, strict=True))
    usable_cpus = min(_WRITERS, resources[0].size.vcpus)
    return Probe(round(sectors * _SECTOR / size / seconds), cpu_seconds / seconds > _BUSY * usable_cpus)


def applied(case: Case, size: int, iops: int) -> Case:
    """With writes a second in place of the plan's shares."""
    assert case.tenants
    ramp = [round(share * iops) for share in case.tenants.ramp]
    rises = [after - before for before, after in zip([0, *ramp], ramp, strict=False)]
    tenants = replace(
        case.tenants,
        capacity=iops,
        limits=[share * iops for share in case.tenants.limits],
        arguments=[[str(round(case.tenants.steady * iops))], ["0", *map(str, rises)]],
    )
    return replace(_writing(case, size), tenants=tenants)


def _writing(case: Case, size: int) -> Case:
    return replace(case, env=case.env | {"WRITE_SIZE": str(size)})


def _counts_after(seconds: float, group: SandboxGroup, device: Path) -> tuple[float, float, float]:
    """The time, the disk's written sectors, and the writers' CPU time."""
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        console.listen(group.consoles, left)
    sectors = int((device / "stat").read_text().split()[_WRITTEN_SECTORS])
    return time.monotonic(), sectors, sum(each.cgroup.cpu_seconds()[1] for each in group.instances)
