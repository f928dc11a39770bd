"""Control groups, v1 or v2: they size a sandbox, count its CPU time, and name the processes that are ours to end."""

from __future__ import annotations

import contextlib
import errno
import os
import signal
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import mounts

TICKS = os.sysconf("SC_CLK_TCK")
_V1_CONTROLLERS = ("cpuset", "memory", "cpuacct")
_KNOWN = (*_V1_CONTROLLERS, "cpu", "blkio")
_V1_KERNEL, _KERNEL_BEFORE_5_18 = "memory.kmem.usage_in_bytes", ("kernel_stack", "pagetables", "percpu", "slab")
_REMOVAL_PATIENCE = 120  # seconds; a process in uninterruptible I/O dies only when that ends


@dataclass(frozen=True)
class Hierarchies:
    v1: dict[str, Path]  # by controller; empty where cgroup v2 is in charge
    unified: Path | None
    every: list[Path]

    @classmethod
    def mounted(cls) -> Hierarchies:
        table = [entry for entry in mounts.table() if entry.point.is_relative_to("/sys/fs/cgroup")]
        v1 = {name: entry.point for entry in table for name in _KNOWN if name in entry.options}
        unified = next((entry.point for entry in table if entry.filesystem == "cgroup2"), None)
        return cls(v1, unified, [entry.point for entry in table if entry.filesystem in ("cgroup", "cgroup2")])

    @property
    def mode(self) -> str:
        if self.v1:
            return "hybrid" if self.unified else "v1"
        return "v2" if self.unified else "none"

    def root(self, controller: str) -> Path:
        found = self.v1.get(controller) if self.v1 else self.unified
        if found is None:
            raise OSError(errno.ENOENT, f"the {controller} controller is not mounted")
        return found

    def delegated(self) -> list[str]:
        """The v2 controllers that the root hands to its children."""
        return [] if self.v1 else (self.root("memory") / "cgroup.subtree_control").read_text().split()

    def restore_delegated(self, before: list[str]) -> None:
        for controller in set(self.delegated()) - set(before):
            # Busy means that someone else has come to rely on it.
            with contextlib.suppress(OSError):
                (self.root("memory") / "cgroup.subtree_control").write_text(f"-{controller}")


@dataclass(frozen=True)
class Cgroup:
    hierarchies: Hierarchies
    name: str  # relative to each hierarchy's root

    def folder(self, controller: str) -> Path:
        return self.hierarchies.root(controller) / self.name

    def child(self, name: str) -> Cgroup:
        return Cgroup(self.hierarchies, f"{self.name}/{name}")

    def create(self, cpus: list[int], memory_nodes: Sequence[int] = ()) -> Cgroup:
        cpuset = self.folder("cpuset")
        if self.hierarchies.v1:
            for folder in self._folders():
                folder.mkdir()
            (cpuset / "cpuset.mems").write_text((cpuset.parent / "cpuset.mems").read_text())
        else:
            (cpuset.parent / "cgroup.subtree_control").write_text("+cpuset +memory")
            cpuset.mkdir()
        (cpuset / "cpuset.cpus").write_text(cpu_list(cpus))
        if memory_nodes:
            (cpuset / "cpuset.mems").write_text(cpu_list(memory_nodes))
        return self

    def memory_limits(self, limit: int) -> dict[str, int]:
        """By file. Swap is denied too: it would make the limit mean something else on each node."""
        if self.hierarchies.v1:
            memory, swap, swap_limit = "memory.limit_in_bytes", "memory.memsw.limit_in_bytes", limit
        else:
            memory, swap, swap_limit = "memory.max", "memory.swap.max", 0
        return {memory: limit, swap: swap_limit} if (self.folder("memory") / swap).exists() else {memory: limit}

    def limit_memory(self, limit: int) -> None:
        for name, value in self.memory_limits(limit).items():
            (self.folder("memory") / name).write_text(str(value))

    def memory_limit(self) -> int | None:
        """The lowest that can be seen from here."""
        folder = self.folder("memory")
        if self.hierarchies.v1:
            return _counters((folder / "memory.stat").read_text()).get("hierarchical_memory_limit")
        limit = (folder / "memory.max").read_text().strip() if (folder / "memory.max").exists() else "max"
        return None if limit == "max" else int(limit)

    def held_bytes(self) -> int:
        """Here and below: anonymous, shared and kernel memory, and no page cache. It may be two seconds old."""
        folder = self.folder("memory")
        counters = _counters((folder / "memory.stat").read_text())
        if self.hierarchies.v1:
            return counters["total_rss"] + counters["total_shmem"] + int((folder / _V1_KERNEL).read_text())
        kernel = counters.get("kernel") or sum(counters.get(name, 0) for name in _KERNEL_BEFORE_5_18)
        return counters["anon"] + counters["shmem"] + kernel

    def joined(self, command: list[str], everywhere: bool = False) -> list[str]:
        """The command, made to start in this cgroup. A shell does it because `preexec_fn` makes every start slow.

        `everywhere` takes in the hierarchies that limit nothing, for a runtime that makes groups below its own.
        """
        folders = [root / self.name for root in self.hierarchies.every] if everywhere else self._folders()
        for folder in folders if everywhere else []:
            folder.mkdir(parents=True, exist_ok=True)
        script = 'while [ "$1" != -- ]; do echo $$ > "$1" || exit; shift; done; shift; exec "$@"'
        return ["/bin/sh", "-c", script, "sh", *(f"{path}/cgroup.procs" for path in folders), "--", *command]

    def take(self, pid: int) -> None:
        for folder in self._folders():
            (folder / "cgroup.procs").write_text(str(pid))

    def cpu_seconds(self) -> tuple[float, float]:
        """User time, guest time included, and total time."""
        seconds = self.cpu_split()
        return seconds["user"], seconds["usage"]

    def cpu_split(self) -> dict[str, float]:
        return cpu_split([path.read_text() for path in self.cpu_files()])

    def cpu_files(self) -> list[Path]:
        names = ("cpuacct.stat", "cpuacct.usage") if self.hierarchies.v1 else ("cpu.stat",)
        return [self.folder("cpuacct") / name for name in names]

    def processes(self) -> list[int]:
        """Here and below."""
        listed = ((folder / "cgroup.procs").read_text() for folder in _deepest_first(self.folder("memory")))
        return [pid for listing in listed for pid in map(int, listing.split()) if pid]

    def killed_for_memory(self) -> bool:
        events = "memory.oom_control" if self.hierarchies.v1 else "memory.events"
        for folder in _deepest_first(self.folder("memory")):
            with contextlib.suppress(OSError):  # an engine may be removing its own group
                if _counters((folder / events).read_text()).get("oom_kill"):
                    return True
        return False

    def kill(self) -> None:
        """Returns once every process here and below has ended."""
        give_up = time.monotonic() + _REMOVAL_PATIENCE
        while (living := self.processes()) and time.monotonic() < give_up:
            _kill(living)
            time.sleep(0.005)

    def destroy(self) -> None:
        """Ends every process here and below, then removes the groups, those that engines made included."""
        give_up = time.monotonic() + _REMOVAL_PATIENCE
        while folders := [path for root in self.hierarchies.every for path in _deepest_first(root / self.name)]:
            if time.monotonic() > give_up:
                raise OSError(errno.EBUSY, f"the processes in {folders[0]} do not end")
            if sum(map(_empty_and_remove, folders)) < len(folders):
                time.sleep(0.005)

    def _folders(self) -> list[Path]:
        return sorted({self.folder(controller) for controller in _V1_CONTROLLERS})


def cpu_split(files: list[str]) -> dict[str, float]:
    """From the text of a group's `cpu_files`. `usage` is exact. `user` and `system` are sampled at each tick."""
    counters = _counters(files[0])
    if "usage_usec" in counters:
        return {name: counters[f"{name}_usec"] / 1e6 for name in ("user", "system", "usage")}
    return {"user": counters["user"] / TICKS, "system": counters["system"] / TICKS, "usage": int(files[1]) / 1e9}


def cpu_list(cpus: Sequence[int]) -> str:
    return ",".join(map(str, cpus))


def _deepest_first(folder: Path) -> Iterator[Path]:
    return (Path(path) for path, _, _ in os.walk(folder, topdown=False))


def _empty_and_remove(folder: Path) -> bool:
    try:
        # Processes outside our PID namespace are listed as 0, which `kill` would take for our own group.
        _kill(filter(None, map(int, (folder / "cgroup.procs").read_text().split())))
        folder.rmdir()
    except OSError:
        return not folder.exists()
    return True


def _kill(processes: Iterable[int]) -> None:
    for pid in processes:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


def _counters(text: str) -> dict[str, int]:
    return {name: int(value) for name, value in map(str.split, text.splitlines())}
