"""What /proc says of a process, which may end at any moment."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path

VIRTUAL_MACHINE = "anon_inode:kvm-vm"


def read(pid: int, name: str) -> str:
    try:
        return Path(f"/proc/{pid}/{name}").read_text(errors="replace")
    except (FileNotFoundError, ProcessLookupError):
        return ""


def arguments(pid: int) -> list[str]:
    return read(pid, "cmdline").split("\0")[:-1]


def stat(pid: int, field: int) -> int:
    """A number after the process's state, by its place in proc(5)."""
    fields = read(pid, "stat").rpartition(")")[2].split()
    return int(fields[field - 3]) if fields else 0


def status(pid: int) -> dict[str, str]:
    return dict(re.findall(r"^(\w+):\s*(.*)$", read(pid, "status"), re.MULTILINE))


def parent(pid: int) -> int:
    return stat(pid, 4)


def identity(path: Path) -> tuple[int, int]:
    """What tells a file from any other, also through a link of /proc into another mount namespace."""
    status = path.stat()
    return status.st_dev, status.st_ino


def threads(pid: int) -> list[int]:
    return [int(task.name) for task in Path(f"/proc/{pid}/task").glob("*")]


def holds(pid: int, file: str) -> bool:
    for descriptor in Path(f"/proc/{pid}/fd").glob("*"):
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            if str(descriptor.readlink()) == file:
                return True
    return False
