"""The processor's cycle counter over the whole node, as `perf stat -a` reads it."""

from __future__ import annotations

import contextlib
import ctypes
import os
import struct
from collections.abc import Callable, Iterator

_PERF_EVENT_OPEN, _WITH_TIMES, _CLOSE_ON_EXEC = 298, 3, 8
CYCLES, CPU_CLOCK = (0, 0), (1, 0)  # the event's type and number

_libc = ctypes.CDLL(None)


@contextlib.contextmanager
def counting(event: tuple[int, int] = CYCLES) -> Iterator[Callable[[], float] | None]:
    """Gives a function that reads the count so far, or None where any CPU has no such counter."""
    attributes = struct.pack("IIQQQQ", event[0], 64, event[1], 0, 0, _WITH_TIMES).ljust(64, b"\0")
    with contextlib.ExitStack() as stack:
        counters = []
        for cpu in os.sched_getaffinity(0):
            counters.append(_libc.syscall(_PERF_EVENT_OPEN, attributes, -1, cpu, -1, ctypes.c_ulong(_CLOSE_ON_EXEC)))
            if counters[-1] >= 0:
                stack.callback(os.close, counters[-1])
        yield (lambda: sum(map(_read, counters))) if min(counters) >= 0 else None


def _read(counter: int) -> float:
    count, enabled, running = struct.unpack("QQQ", os.read(counter, 24))
    return float(count * enabled / running) if running else 0.0  # it may have had to take turns with other events
