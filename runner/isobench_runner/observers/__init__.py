"""Observers watch a trial's sandboxes from the host, and leave raw output beside the trial's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from isobench_model.plan import Json

from . import coverage, cpu, functions, samples, syscalls, tenants
from .scene import Scene

__all__ = ["SLOW_TO_STOP", "Scene", "afterwards", "watching"]

_Observer = Callable[[Scene], AbstractContextManager[Json]]
# From the outermost in, so that none counts what another does before and after the work.
_STEPS: list[tuple[str, _Observer]] = [
    ("syscalls", syscalls.filtered),
    ("syscalls", syscalls.counted),
    ("hap", functions.traced),
    ("coverage", coverage.counted),
    ("profile", samples.recorded),
    ("tenants", tenants.metered),
    ("cpu", cpu.split),
]
# In a case that times starts, these watch one more start from launch to exit. The others need a sandbox that lasts.
_FOLLOW_A_START = (syscalls.counted, functions.traced, coverage.counted, samples.recorded)
# These work through their records for seconds as they stop, in which what a command left running might end unseen.
SLOW_TO_STOP = frozenset({"syscalls", "hap", "coverage", "profile"})


@contextmanager
def watching(scene: Scene, record: Json, bare_start: bool) -> Iterator[None]:
    """Each adds its part to `record`."""
    with scene.created(), ExitStack() as stack:
        for name, step in _STEPS:
            if name in scene.case.observers and bare_start == bool(scene.case.starts and step in _FOLLOW_A_START):
                record[name] = stack.enter_context(step(scene))
        yield


def afterwards(scene: Scene, record: Json) -> None:
    """Once the sandboxes are gone."""
    if "coverage" in record:
        record["idle"] = coverage.count_idle(scene, record["coverage"]["seconds"])
    if "profile" in record:
        samples.keep_guest_symbols(scene)
