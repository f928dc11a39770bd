"""Where a sandbox's memory lies, in which pages, and how much of it the host holds."""

from __future__ import annotations

import contextlib
import ctypes
import re
from collections.abc import Iterator

from isobench_model.journal import Footprint
from isobench_model.plan import Size

from ..errors import TrialFailed
from . import libc, procfs

_SET_THP_DISABLE, _SET_MEMPOLICY, _INTERLEAVE = 41, 238, 3
_NODE_BITS = 1024
_HUGE = r"^(?:AnonHugePages|ShmemPmdMapped): +(\d+) kB"


@contextlib.contextmanager
def inherited(size: Size) -> Iterator[None]:
    """Processes that start in here hand the policy down, so it reaches any runtime's sandbox."""
    with contextlib.ExitStack() as undo:
        if size.huge_pages == "never":
            _forbid_huge_pages(1)
            undo.callback(_forbid_huge_pages, 0)
        if size.numa == "interleave":
            _set_policy(_INTERLEAVE, size.memory_nodes)
            undo.callback(_set_policy, 0, [])
        yield


def prove_placement(size: Size, processes: list[int]) -> None:
    """A runtime could reset what it inherits."""
    for pid in processes:
        status = procfs.status(pid)
        if "THP_enabled" not in status:  # it has ended, or is a kernel thread
            continue
        if size.huge_pages != "inherit" and (status["THP_enabled"] == "1") != (size.huge_pages == "always"):
            raise TrialFailed(f"{status['Name']} did not keep to sandbox_huge_pages={size.huge_pages}")
        kept = {
            "local": status["Mems_allowed_list"] == ",".join(map(str, size.memory_nodes)),
            "interleave": size.numa == "interleave" and " interleave:" in procfs.read(pid, "numa_maps"),
        }
        if not kept.get(size.numa, True):
            raise TrialFailed(f"{status['Name']} did not keep to sandbox_numa={size.numa}")


def huge_bytes(processes: list[int]) -> int:
    """The most that one of them maps in transparent huge pages. A VMM and its helpers map the same RAM."""
    sizes = (re.findall(_HUGE, procfs.read(pid, "smaps_rollup"), re.MULTILINE) for pid in processes)
    return max((sum(map(int, each)) << 10 for each in sizes), default=0)


def prove_huge_pages(wanted: str, mode: str | None, held: int) -> None:
    """For a VM. `mode` is a Linux guest's, and `held` the host's `huge_bytes`."""
    if wanted != "inherit" and mode not in (None, wanted):
        raise TrialFailed(f"sandbox_huge_pages is {wanted}, but the guest's kernel has huge pages set to {mode}")
    if wanted != "inherit" and bool(held) != (wanted == "always"):
        raise TrialFailed(f"sandbox_huge_pages is {wanted}, but the host gave the VM {held >> 20} MiB of huge pages")


def footprint(processes: list[int], guest_memory: int | None) -> Footprint:
    """Proportional set sizes: of the processes, and of the guest's RAM within them where that can be told apart."""
    total, in_guest = 0, 0
    for pid in processes:
        mappings = list(_mappings(procfs.read(pid, "smaps")))
        total += sum(held for *_, held in mappings)
        in_guest += _guest_ram(mappings, guest_memory) if guest_memory else 0
    return Footprint(total=total, guest_ram=in_guest or None)


def private_bytes(pid: int) -> int:
    """A process's anonymous memory, with its page tables."""
    status = procfs.status(pid)
    return sum(int(status.get(name, "0").split()[0]) << 10 for name in ("RssAnon", "VmPTE"))


def _mappings(smaps: str) -> Iterator[tuple[int, bool, int]]:
    """Each one's size, whether it could be RAM, and the bytes held."""
    _, *parts = re.split(r"^[0-9a-f]+-[0-9a-f]+ (\S+) .*\n", smaps, flags=re.MULTILINE)
    for access, body in zip(parts[::2], parts[1::2], strict=True):
        sizes = {name: int(kib) << 10 for name, kib in re.findall(r"^(\w+): +(\d+) kB", body, re.MULTILINE)}
        yield sizes["Size"], access.startswith("rw-"), sizes["Pss"] + sizes["Private_Hugetlb"] + sizes["Shared_Hugetlb"]


def _guest_ram(mappings: list[tuple[int, bool, int]], guest_memory: int) -> int:
    """It is the largest mapping, or the largest few: a VMM may split it around the hole below 4 GiB."""
    covered = held = 0
    for size, _, pss in sorted((each for each in mappings if each[1]), reverse=True)[:4]:
        covered, held = covered + size, held + pss
        if 0.98 * guest_memory <= covered <= 1.02 * guest_memory:
            return held
    return 0


def _forbid_huge_pages(forbid: int) -> None:
    libc.call("turn huge pages off", "prctl", _SET_THP_DISABLE, *map(ctypes.c_ulong, (forbid, 0, 0, 0)))


def _set_policy(mode: int, nodes: list[int]) -> None:
    mask = sum(1 << node for node in nodes).to_bytes(_NODE_BITS // 8, "little")
    libc.call("set a NUMA policy", "syscall", _SET_MEMPOLICY, mode, mask, ctypes.c_ulong(_NODE_BITS))
