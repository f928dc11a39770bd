"""The system calls that a sandbox's processes make on the host, and the seccomp filters that hold its workload."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from isobench_model.plan import Json

from ..errors import TrialFailed
from ..host.files import write_json
from . import seccomp
from .scene import Scene

_NUMBERS = "usr/include/x86_64-linux-gnu/asm/unistd_64.h"
# The tracepoint lies behind seccomp and ptrace, so a call that they turn away is not counted.
_PROGRAM = "tracepoint:raw_syscalls:sys_enter {{ {which} if ($sandbox) {{ @calls[args.id] = count(); }} }}"


@contextmanager
def counted(scene: Scene) -> Iterator[Json]:
    program = _PROGRAM.format(which=scene.which_sandbox())
    with scene.running("bpftrace", scene.bpftrace(program, "observer-syscalls.json")):
        yield {}


@contextmanager
def filtered(scene: Scene) -> Iterator[Json]:
    yield {}
    first = scene.group.instances[0]
    facing = first.sandbox.facing_the_host(first.cgroup.processes(), first.pid)
    if not (threads := [thread for pid in facing for thread in seccomp.threads(pid)]):
        raise TrialFailed("the process that runs the workload was not found, so its seccomp filters are unknown")
    names = re.findall(r"#define __NR_(\w+) (\d+)", (scene.root / _NUMBERS).read_text())
    policy = {"numbers": {name: int(number) for name, number in names}, "threads": threads}
    write_json(scene.results / "observer-seccomp.json", policy)
