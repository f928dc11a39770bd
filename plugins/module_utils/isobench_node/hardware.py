"""A node's CPUs and memory, and the order in which sandboxes get its CPUs."""

from __future__ import annotations

import os
import re
from collections import Counter
from pathlib import Path

from .programs import Json

_CPUS = Path("/sys/devices/system/cpu")


def cpus_by_preference(usable: set[int], sysfs: Path = _CPUS) -> list[int]:
    """One thread of each core before any second thread, a NUMA node at a time, and CPU 0's core last in its node."""
    threads_seen: Counter[str] = Counter()
    ranks = {}
    for cpu, place in layout(usable, sysfs).items():
        ranks[cpu] = (threads_seen[place["core"]], place["numa"], re.split("[,-]", place["core"])[0] == "0", cpu)
        threads_seen[place["core"]] += 1
    return sorted(ranks, key=ranks.__getitem__)


def layout(usable: set[int], sysfs: Path = _CPUS) -> dict[int, Json]:
    """Each CPU's core, NUMA node and last-level cache. A core or a cache is named by the CPUs that share it."""
    places = {}
    for cpu in sorted(usable):
        folder = sysfs / f"cpu{cpu}"
        cache = max(folder.glob("cache/index*"), key=lambda index: read(index / "level") or "", default=folder)
        places[cpu] = {
            "core": read(folder / "topology/thread_siblings_list") or str(cpu),
            "numa": next((int(link.name[4:]) for link in folder.glob("node[0-9]*")), 0),
            "cache": read(cache / "shared_cpu_list"),
            "cache_bytes": int((read(cache / "size") or "0").removesuffix("K")) << 10,
        }
    return places


def socket_buffer_limit() -> int:
    return min(int(read(Path(f"/proc/sys/net/core/{side}mem_max")) or 0) for side in "rw")


def memory_bytes() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")


def read(path: Path) -> str | None:
    try:
        return path.read_text(errors="replace").strip()
    except OSError:  # absent, or without a value just now, as is the speed of a link that is down
        return None
