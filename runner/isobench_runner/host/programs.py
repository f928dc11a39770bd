"""Proof that the programs which the lock names are those that ran. An engine looks for its runtime by name."""

from __future__ import annotations

import contextlib
import os
import struct
from collections.abc import Iterator
from pathlib import Path

from ..errors import TrialFailed
from . import libc, procfs

_IN_OPEN, _IN_ONESHOT = 0x20, 0x80000000 - (1 << 32)  # a C int
_EVENT = struct.Struct("iIII")


@contextlib.contextmanager
def opened(programs: dict[str, str]) -> Iterator[set[str]]:
    """Gives the names of those that were opened meanwhile, once the block has ended.

    runc and crun exit as soon as their container runs, so only the kernel can say that they were there.
    """
    names: set[str] = set()
    if not programs:
        yield names
        return
    watcher = libc.call("watch the runtime's programs", "inotify_init1", os.O_CLOEXEC | os.O_NONBLOCK)
    with os.fdopen(watcher, "rb", buffering=0) as events:
        watches = {
            name: libc.call(f"watch {path}", "inotify_add_watch", watcher, os.fsencode(path), _IN_OPEN | _IN_ONESHOT)
            for name, path in programs.items()
        }
        yield names
        seen = {watch for watch, mask, _, _ in _EVENT.iter_unpack(events.read(4096) or b"") if mask & _IN_OPEN}
        names |= {name for name, watch in watches.items() if watch in seen}


def prove(programs: dict[str, str], processes: list[int], loaded: set[str]) -> dict[str, str]:
    """By program, how it was seen: `running` in one of the sandbox's processes, or `loaded` while that started."""
    running = set()
    for pid in processes if programs else []:
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            running.add(procfs.identity(Path(f"/proc/{pid}/exe")))
    proofs = {}
    for name, path in programs.items():
        if procfs.identity(Path(path)) in running:
            proofs[name] = "running"
        elif name in loaded:
            proofs[name] = "loaded"
        else:
            raise TrialFailed(f"the sandbox started without {path}, so the lock would name a {name} that did not run")
    return proofs
