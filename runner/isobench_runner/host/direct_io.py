"""Makes a runtime's I/O on a host file direct. gVisor and Firecracker drop the O_DIRECT that a workload asks for.

A descriptor copied out of a process shares its open file, so a flag that is set on the copy holds for the original.
"""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from . import libc, pagecache, procfs

_PIDFD_GETFD = 438
_CAUSES = {
    errno.ENOSYS: "the node's kernel is older than 5.6, and cannot reach the runtime's descriptors",
    errno.EPERM: "the node refuses access to the runtime's descriptors, as kernel.yama.ptrace_scope=3 does",
    errno.EINVAL: "the filesystem on the host has no O_DIRECT",
}


class Impossible(Exception):
    """The message says why the I/O stays in the host's page cache."""


def force(files: list[Path], processes: list[int]) -> None:
    """On every descriptor that the processes have for these files. Unaligned I/O on them fails from then on."""
    if not files:
        raise Impossible("no file matches direct_files before the command starts")
    held = {procfs.identity(path): path for path in files}
    descriptors = [(pid, number, identity) for pid in processes for number, identity in _open_files(pid, held)]
    if not descriptors:
        raise Impossible(f"the runtime does not hold {files[0].name} open as a file of the host's")
    try:
        for pid, number, _ in descriptors:
            _set_direct(pid, number)
    except OSError as error:
        raise Impossible(_CAUSES.get(error.errno or 0, str(error))) from error
    for identity in {identity for *_, identity in descriptors}:
        pagecache.evict(held[identity])


def _open_files(pid: int, wanted: dict[tuple[int, int], Path]) -> Iterator[tuple[int, tuple[int, int]]]:
    for link in Path(f"/proc/{pid}/fd").glob("*"):
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            if (identity := procfs.identity(link)) in wanted:
                yield int(link.name), identity


def _set_direct(pid: int, number: int) -> None:
    with contextlib.ExitStack() as stack:
        stack.callback(os.close, process := os.pidfd_open(pid))
        stack.callback(os.close, copy := libc.call("copy a descriptor", "syscall", _PIDFD_GETFD, process, number, 0))
        if not (flags := fcntl.fcntl(copy, fcntl.F_GETFL)) & os.O_PATH:
            fcntl.fcntl(copy, fcntl.F_SETFL, flags | os.O_DIRECT)
