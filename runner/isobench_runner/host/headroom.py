"""What the node has left for one more sandbox, and how much of that stays untouched."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from . import disk_space
from .cgroups import Cgroup

_KEPT_SHARE = 0.1
_LEAST_KEPT_MEMORY, _KEPT_DISK = 512 << 20, 512 << 20
_TASK_LIMITS = ("pid_max", "threads-max")


@dataclass(frozen=True)
class Headroom:
    root: Cgroup  # it has a limit if the node is itself a container
    disk: Path
    proc: Path = Path("/proc")

    @property
    def kept_memory(self) -> int:
        total = self._meminfo("MemTotal")
        return max(int(_KEPT_SHARE * min(total, self.root.memory_limit() or total)), _LEAST_KEPT_MEMORY)

    def available_memory(self) -> int:
        available, limit = self._meminfo("MemAvailable"), self.root.memory_limit()
        if limit and limit < self._meminfo("MemTotal"):
            return min(available, limit - self.root.held_bytes())
        return available

    def lacks(self, memory: int) -> str:
        """What would run short with a sandbox that takes so much memory, if anything."""
        if self.available_memory() - memory < self.kept_memory:
            return "the node's memory"
        tasks = int((self.proc / "loadavg").read_text().split()[3].partition("/")[2])
        if tasks > (1 - _KEPT_SHARE) * min(int((self.proc / "sys/kernel" / name).read_text()) for name in _TASK_LIMITS):
            return "the node's limit on threads"
        return "the test disk's space" if disk_space.free(self.disk) < _KEPT_DISK else ""

    def _meminfo(self, name: str) -> int:
        return int(re.findall(rf"^{name}: +(\d+) kB", (self.proc / "meminfo").read_text(), re.MULTILINE)[0]) << 10
