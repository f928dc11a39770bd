"""Mounts, all of them in a namespace of the runner's own, so that none outlives it."""

from __future__ import annotations

import ctypes
import os
import re
from dataclasses import dataclass
from pathlib import Path

from . import libc

_CLONE_NEWNS = 0x20000
READ_ONLY, _REMOUNT, _BIND, _REC, _PRIVATE = 0x1, 0x20, 0x1000, 0x4000, 0x40000
_DETACH = 2


@dataclass(frozen=True)
class Mount:
    point: Path
    filesystem: str
    source: str
    options: list[str]


def table() -> list[Mount]:
    mounts = []
    for line in Path("/proc/self/mounts").read_text(errors="surrogateescape").splitlines():
        source, point, filesystem, options = line.split(" ")[:4]
        point = re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), point)
        mounts.append(Mount(Path(point), filesystem, source, options.split(",")))
    return mounts


def holding(path: Path) -> Mount:
    """The mount that a path is on, or would be on once made."""
    path = path.resolve()
    return max(reversed(table()), key=lambda entry: len(entry.point.parts) * path.is_relative_to(entry.point))


def enter_private_namespace() -> None:
    libc.call("make a mount namespace", "unshare", _CLONE_NEWNS)
    mount("none", Path("/"), flags=_REC | _PRIVATE)


def mount(source: str, point: Path, filesystem: str = "", options: str = "", flags: int = 0) -> None:
    if not point.exists():
        point.mkdir(parents=True)
    source_, point_, filesystem_, options_ = map(os.fsencode, (source, str(point), filesystem, options))
    libc.call(f"mount {source} on {point}", "mount", source_, point_, filesystem_, ctypes.c_ulong(flags), options_)


def bind(source: Path, point: Path, read_only: bool = False) -> None:
    if not source.is_dir() and not point.exists():
        point.parent.mkdir(parents=True, exist_ok=True)
        point.touch()
    mount(str(source), point, flags=_BIND)
    if read_only:
        mount("none", point, flags=_REMOUNT | _BIND | READ_ONLY)


def overlay(tree: Path, folder: Path) -> Path:
    """A writable view of the tree, whose changes go to the folder."""
    upper, work, root = folder / "upper", folder / "overlay-work", folder / "root"
    upper.mkdir()
    work.mkdir()
    mount("overlay", root, "overlay", f"lowerdir={tree},upperdir={upper},workdir={work}")
    return root


def unmount(point: Path) -> None:
    libc.call(f"unmount {point}", "umount2", os.fsencode(point), _DETACH)


def unmount_below(folder: Path) -> None:
    """Returns only when nothing is mounted there, so that removing the folder cannot reach through a mount."""
    while below := {entry.point for entry in table() if entry.point.is_relative_to(folder)}:
        for point in below:
            if below.isdisjoint(point.parents):  # the others go with these
                unmount(point)
