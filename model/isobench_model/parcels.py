"""The names in a campaign's outbox, and the digest by which node and controller agree that a parcel has arrived.

`START-END.tar` holds the raw output of some trials, then those bytes of the journal. Once the controller has it whole,
it is removed, and the empty file `END.removed` says how far that has gone.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable
from typing import IO

_PARCEL, _REMOVED = re.compile(r"(\d+)-(\d+)\.tar"), re.compile(r"(\d+)\.removed")


def name(start: int, end: int) -> str:
    return f"{start:012d}-{end:012d}.tar"


def removal_mark(end: int) -> str:
    return f"{end:012d}.removed"


def among(names: Iterable[str]) -> list[str]:
    """The parcels, in the journal's order."""
    return sorted(filter(_PARCEL.fullmatch, names))


def span(parcel: str) -> tuple[int, int]:
    start, end = parcel.removesuffix(".tar").split("-")
    return int(start), int(end)


def removed_bytes(names: Iterable[str]) -> int:
    """Where in the journal the last parcel that was removed ended."""
    return max((int(mark[1]) for mark in map(_REMOVED.fullmatch, names) if mark), default=0)


def digest(members: Iterable[tuple[str, IO[bytes]]]) -> str:
    """Of these names and contents, in whatever order they come."""
    lines = []
    for member, file in members:
        content = hashlib.sha256()
        while chunk := file.read(1 << 20):
            content.update(chunk)
        lines.append(f"{content.hexdigest()} {member}\n")
    return hashlib.sha256("".join(sorted(lines)).encode()).hexdigest()
