"""A VMM's address space, once the command has ended."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext

from isobench_model.codec import Json

from ..host import procfs
from .base import Observer
from .observation import Observation


def _note_the_vmm(observation: Observation) -> AbstractContextManager[Json]:
    return nullcontext({"has_vmm": observation.group.instances[0].sandbox.has_vmm})


def _store(observation: Observation) -> None:
    first = observation.group.instances[0]
    if first.sandbox.has_vmm:
        monitors = first.sandbox.facing_the_host(first.cgroup.processes(), first.pid)
        (observation.results / "observer-mappings.txt").write_text(procfs.read(monitors[0], "maps"))


OBSERVER = Observer(watch=_note_the_vmm, order=70, inspect=_store)
