"""Copies the seccomp filters of a running process out of the kernel, whatever installed them."""

from __future__ import annotations

import contextlib
import ctypes
import errno
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from isobench_model.codec import Json

from ..host import procfs

_DETACH, _SEIZE, _INTERRUPT, _GET_FILTER = 17, 0x4206, 0x4207, 0x420C
_ANY_THREAD = 0x40000000
_LONGEST_FILTER = 4096 * 8
_FLAGS = 9
_KERNEL_WORKER = 0x10 | 0x4000 | 0x200000  # io_uring's, vhost's and other threads that never leave the kernel

_libc = ctypes.CDLL(None, use_errno=True)


def threads(pid: int) -> Iterator[Json]:
    """Each one's name and filters, in hexadecimal. Each is stopped for a moment."""
    for task in Path(f"/proc/{pid}/task").glob("*"):
        thread = int(task.name)
        status = procfs.status(thread)
        if "VmSize" in status and not procfs.stat(thread, _FLAGS) & _KERNEL_WORKER:
            with contextlib.suppress(ProcessLookupError):
                yield {"name": status["Name"], "filters": _filters(thread) if status.get("Seccomp") == "2" else []}


def _filters(thread: int) -> list[str]:
    found, buffer = [], ctypes.create_string_buffer(_LONGEST_FILTER)
    with _stopped(thread), contextlib.suppress(FileNotFoundError):  # which marks the last
        for index in itertools.count():
            length = 8 * _ptrace(_GET_FILTER, thread, index, ctypes.addressof(buffer))
            found.append(buffer.raw[:length].hex())
    return found


@contextlib.contextmanager
def _stopped(thread: int) -> Iterator[None]:
    _ptrace(_SEIZE, thread)
    _ptrace(_INTERRUPT, thread)
    _, status = os.waitpid(thread, _ANY_THREAD)
    if not os.WIFSTOPPED(status):
        raise ProcessLookupError(errno.ESRCH, "the thread has ended")
    try:
        yield
    finally:
        # A signal may have stopped it first, and is handed on.
        _ptrace(_DETACH, thread, data=0 if status >> 16 else os.WSTOPSIG(status))


def _ptrace(request: int, thread: int, address: int = 0, data: int = 0) -> int:
    if (result := _libc.ptrace(request, thread, ctypes.c_ulong(address), ctypes.c_ulong(data))) < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"cannot read the seccomp filters of thread {thread}: {os.strerror(number)}")
    return int(result)
