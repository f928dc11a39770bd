"""The CPU split: the kernel's own counters, read before and after the command, so that nothing runs meanwhile."""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterator
from pathlib import Path

from isobench_model.codec import Json

from ..host import procfs
from ..host.evidence import growth
from .base import Observer
from .observation import Observation

_COLUMNS = ("user", "nice", "system", "idle", "iowait", "irq", "softirq", "steal", "guest", "guest_nice")
_GUEST_TIME = 43


@contextlib.contextmanager
def _split(observation: Observation) -> Iterator[Json]:
    """In seconds. As the kernel counts it, user time includes guest time."""
    seen: Json = {}
    before = _counters(observation)
    yield seen
    seen |= growth(before, _counters(observation))


def _counters(observation: Observation) -> dict[str, float]:
    tick = 1 / os.sysconf("SC_CLK_TCK")
    guest = sum(procfs.stat(pid, _GUEST_TIME) for pid in observation.processes())
    with Path("/proc/stat").open() as table:
        host = dict(zip(_COLUMNS, map(int, table.readline().split()[1:]), strict=False))
    times = [instance.cgroup.cpu_split() for instance in observation.group.instances]
    return {
        "seconds": time.monotonic(),
        **{f"host_{name}": ticks * tick for name, ticks in host.items()},
        **{f"sandbox_{name}": sum(each[name] for each in times) for name in times[0]},
        "sandbox_guest": guest * tick,
    }


OBSERVER = Observer(watch=_split, order=60)
