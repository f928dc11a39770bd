"""Free disk space. Without it, output is cut short with no sign of that."""

from __future__ import annotations

import os
from pathlib import Path

from ..errors import Refused, TrialFailed

_LEAST = 32 << 20
_KEPT_FROM_A_SANDBOX = 256 << 20
_RESERVED = 2 << 20


def free(folder: Path | str) -> int:
    status = os.statvfs(folder)
    return status.f_bavail * status.f_frsize


def full_message(folder: Path) -> str:
    return f"The disk of {folder} is full. Make room there."


def require(*folders: Path) -> None:
    for folder in folders:
        if free(folder) < _LEAST:
            raise Refused(full_message(folder))


class Allowance:
    """A sandbox may write until the disk is nearly full. One that was so before is the campaign's to notice."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._floor = min(_KEPT_FROM_A_SANDBOX, free(folder) // 2)

    def check(self) -> None:
        if free(self._folder) < self._floor:
            raise TrialFailed(f"the test disk was down to its last {self._floor >> 20} MiB")


class ReservedSpace:
    """Space that is given back at the end, so that a runner can still say why it halted."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "reserved"

    def take(self) -> None:
        self._path.write_bytes(os.urandom(_RESERVED))  # a filesystem may compress zeros

    def drop(self) -> None:
        self._path.unlink(missing_ok=True)
