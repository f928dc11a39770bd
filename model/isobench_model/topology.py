"""A node's cores, and lists of CPUs as the kernel writes them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from .codec import Record

MEMORY_GAP = 0.02  # between alike nodes: the firmware and the kernel keep a little, which differs from boot to boot


@dataclass(frozen=True, kw_only=True)
class Core(Record):
    cpus: list[int]  # its hardware threads that can be used
    socket: int
    numa: int
    cache: int  # its last-level cache, named by the first CPU under that
    cache_bytes: int  # 0 if unknown


def whole_cores(cores: Iterable[Core], cpus: Iterable[int]) -> set[int]:
    """These CPUs, with the other threads of their cores."""
    given = set(cpus)
    return given.union(*(core.cpus for core in cores if given.intersection(core.cpus)))


def cpu_ranges(cpus: Iterable[int]) -> str:
    """Such as 0-3,8."""
    runs = ([cpu for _, cpu in run] for _, run in groupby(enumerate(sorted(set(cpus))), lambda at: at[1] - at[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def read_cpu_ranges(text: str) -> list[int]:
    spans = (span.split("-") for span in text.strip().split(",") if span)
    return [cpu for span in spans for cpu in range(int(span[0]), int(span[-1]) + 1)]
