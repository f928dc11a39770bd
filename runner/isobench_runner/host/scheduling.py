"""How the host's scheduler treats a sandbox's threads."""

from __future__ import annotations

import contextlib
import ctypes
import os
import re

from . import libc, procfs

_SCHED_CORE, _GET, _THREAD = 62, 0, 0
_VCPU = re.compile(r"(?:CPU |fc_vcpu ?|vcpu)(\d+)")  # QEMU, Firecracker, Cloud Hypervisor


def vcpu_threads(pid: int) -> dict[int, int]:
    """A VMM's, by the number of the vCPU."""
    names = {thread: procfs.read(pid, f"task/{thread}/comm") for thread in procfs.threads(pid)}
    return {int(found[1]): thread for thread, name in names.items() if (found := _VCPU.match(name))}


def confine_vcpus(processes: list[int], cpus: list[int]) -> None:
    """The VMM's other threads then have the rest of its CPUs to themselves."""
    for pid in processes:
        for thread in vcpu_threads(pid).values():
            os.sched_setaffinity(thread, cpus)


def waits(processes: list[int]) -> dict[int, float]:
    """By thread, the seconds for which it was ready to run and had no CPU. Empty if the kernel does not count them."""
    counts = {
        thread: procfs.read(pid, f"task/{thread}/schedstat").split()
        for pid in processes
        for thread in procfs.threads(pid)
    }
    return {thread: int(fields[1]) / 1e9 for thread, fields in counts.items() if fields}


def has_core_scheduling(processes: list[int]) -> bool:
    """Whether a thread keeps other programs off its core's second hardware thread."""
    cookie = ctypes.c_uint64()
    for thread in (thread for pid in processes for thread in procfs.threads(pid)):
        with contextlib.suppress(OSError):  # the kernel or the CPU has none, or the thread has ended
            arguments = map(ctypes.c_ulong, (_GET, thread, _THREAD))
            libc.call("read a core's cookie", "prctl", _SCHED_CORE, *arguments, ctypes.byref(cookie))
        if cookie.value:
            return True
    return False
