"""The process of one of the node's own daemons."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from ...isobench_runner.host import procfs
from ...isobench_runner.host.commands import ENVIRONMENT

_STARTED = 22  # its place in proc(5)
_EMBEDDERS = ("dockerd", "k0s", "k3s", "rke2")  # each may run a containerd with a configuration of its own making
_TO_READ_ITS_FILES = 0.05  # seconds


@dataclass(frozen=True)
class Process:
    """Without arguments, it stands for a daemon that would start with its defaults."""

    pid: int = 0
    arguments: list[str] = field(default_factory=list)
    started: float = float("inf")
    parent: str = ""
    search_path: str = ENVIRONMENT["PATH"]

    @property
    def is_embedded(self) -> bool:
        return self.parent.startswith(_EMBEDDERS)

    @property
    def folder(self) -> Path:
        """Where its relative paths start."""
        return Path(f"/proc/{self.pid}/cwd").readlink() if self.pid else Path("/")

    def options(self, *names: str) -> list[str]:
        """The values of an option, which may have several names and be given several times."""
        pattern = rf"\0--?(?:{'|'.join(names)})[=\0]([^\0]*)"
        return re.findall(pattern, "\0".join(["", *self.arguments]))

    def option(self, *names: str) -> str:
        return ["", *self.options(*names)][-1]

    def has_not_read(self, files: Iterable[Path]) -> list[Path]:
        """By ctime, as a file that was moved into place keeps its mtime."""
        changed = {path: max(path.lstat().st_ctime, path.stat().st_ctime) for path in files if path.exists()}
        return [path for path, when in changed.items() if when > self.started + _TO_READ_ITS_FILES]


def installed(program: str) -> str | None:
    return shutil.which(program, path=ENVIRONMENT["PATH"])


def running(program: str) -> list[Process]:
    """Oldest first. Rootless daemons, those in containers and isobench's private ones each see another /run."""
    found, booted = [], time.time() - time.clock_gettime(time.CLOCK_BOOTTIME)
    for pid in procfs.processes():
        name, (ticks,) = procfs.name_and_numbers(pid, _STARTED)
        with contextlib.suppress(OSError):  # it has ended
            if name != program or Path(f"/proc/{pid}").stat().st_uid:
                continue
            if procfs.identity(Path(f"/proc/{pid}/root/run")) == procfs.identity(Path("/run")):
                path = re.search(r"(?:^|\0)PATH=([^\0]*)", procfs.read(pid, "environ"))
                parent = procfs.name_and_numbers(procfs.parent(pid))[0]
                started = booted + ticks / os.sysconf("SC_CLK_TCK")
                found.append(Process(pid, procfs.arguments(pid)[1:], started, parent, path[1] if path else ""))
    return sorted(found, key=lambda process: process.started)
