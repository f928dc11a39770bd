"""The system calls that a sandbox's processes make on the host, and the seccomp filters that hold its workload."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from isobench_model.codec import Json

from ..errors import TrialFailed
from ..host.files import write_json
from . import seccomp
from .base import Observer
from .observation import Observation

_NUMBERS = "usr/include/x86_64-linux-gnu/asm/unistd_64.h"
# The tracepoint lies behind seccomp and ptrace, so a call that they turn away is not counted.
_PROGRAM = "tracepoint:raw_syscalls:sys_enter {{ {which} if ($sandbox) {{ @calls[args.id] = count(); }} }}"


@contextmanager
def _counted(observation: Observation) -> Iterator[Json]:
    program = _PROGRAM.format(which=observation.which_sandbox())
    with observation.running("bpftrace", observation.bpftrace(program, "observer-syscalls.json")):
        yield {}


def _store_filters(observation: Observation) -> None:
    first = observation.group.instances[0]
    facing = first.sandbox.facing_the_host(first.cgroup.processes(), first.pid)
    if not (threads := [thread for pid in facing for thread in seccomp.threads(pid)]):
        raise TrialFailed("the process that runs the workload was not found, so its seccomp filters are unknown")
    names = re.findall(r"#define __NR_(\w+) (\d+)", (observation.root / _NUMBERS).read_text())
    policy = {"numbers": {name: int(number) for name, number in names}, "threads": threads}
    write_json(observation.results / "observer-seccomp.json", policy)


OBSERVER = Observer(watch=_counted, order=10, inspect=_store_filters, follows_a_start=True, slow_to_stop=True)
