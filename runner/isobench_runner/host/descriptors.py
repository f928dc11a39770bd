"""Room for file descriptors. Without it, QEMU only prints a warning, and serves its disks on a slow path."""

from __future__ import annotations

import contextlib
import resource
from collections.abc import Iterator

from ..errors import TrialFailed

_OWN = 256
_EACH_CONSOLE = 4  # both ends of its input, its output and its process
_EACH_VCPU = 16  # itself, and two for its queue on each disk and each direction of the network


def room_for(vcpus: int) -> contextlib.AbstractContextManager[None]:
    """Processes that start in here inherit it. Containers keep the usual limit, which their workload can see."""
    return _raised(_OWN + _EACH_VCPU * vcpus, f"a VM of {vcpus} vCPUs")


def room_for_consoles(count: int) -> contextlib.AbstractContextManager[None]:
    return _raised(_OWN + _EACH_CONSOLE * count, f"the runner, with {count} sandboxes,")


@contextlib.contextmanager
def _raised(needed: int, who: str) -> Iterator[None]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft >= needed:
        yield
        return
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, max(hard, needed)))
    except (ValueError, OSError):
        raise TrialFailed(f"{who} needs {needed} file descriptors, but may have {hard}") from None
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
