"""What a node is: the provenance that results carry, and the order in which sandboxes get its CPUs."""

from __future__ import annotations

import os
import platform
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
        cache = max(folder.glob("cache/index*"), key=lambda index: _read(index / "level") or "", default=folder)
        places[cpu] = {
            "core": _read(folder / "topology/thread_siblings_list") or str(cpu),
            "numa": next((int(link.name[4:]) for link in folder.glob("node[0-9]*")), 0),
            "cache": _read(cache / "shared_cpu_list"),
            "cache_bytes": int((_read(cache / "size") or "0").removesuffix("K")) << 10,
        }
    return places


def socket_buffer_limit() -> int:
    return min(int(_read(Path(f"/proc/sys/net/core/{side}mem_max")) or 0) for side in "rw")


def memory_bytes() -> int:
    return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")


def provenance() -> Json:
    cpu = dict(re.findall(r"^(.+?)\s*: (.*)$", _read(Path("/proc/cpuinfo")) or "", re.MULTILINE))
    return {
        "cpu": {
            "model": cpu.get("model name"),
            "microcode": cpu.get("microcode"),
            "threads": os.cpu_count(),
            "smt": _read(_CPUS / "smt/control"),
            "governor": _read(_CPUS / "cpu0/cpufreq/scaling_governor"),
        },
        "memory": {
            "bytes": memory_bytes(),
            "transparent_huge_pages": _read(Path("/sys/kernel/mm/transparent_hugepage/enabled")),
        },
        "kernel": {
            "release": platform.release(),
            "command_line": _read(Path("/proc/cmdline")),
            "apparmor_restricts_user_namespaces": _read(Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")),
        },
        "mitigations": {path.name: _read(path) for path in sorted(_CPUS.glob("vulnerabilities/*"))},
        "system": {
            "distribution": platform.freedesktop_os_release()["PRETTY_NAME"],
            "machine": _read(Path("/sys/class/dmi/id/product_name")),
            "firmware": _read(Path("/sys/class/dmi/id/bios_version")),
        },
    }


def _read(path: Path) -> str | None:
    return path.read_text().strip() if path.exists() else None
