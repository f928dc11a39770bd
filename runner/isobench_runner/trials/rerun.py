"""Trials of one plain command on `native`, whose chroot is kept for as long as the command leaves no trace in it.

Making and removing one takes many times as long as a short command. Only a campaign that has nothing else to compare
with does this, since a kept chroot has warmer caches than any other platform's fresh sandbox.
"""

from __future__ import annotations

import os
import select
import time
from contextlib import ExitStack
from datetime import datetime, timezone
from pathlib import Path

from isobench_model.plan import Json, Plan

from ..errors import TrialFailed
from ..host import evidence
from ..host.workspace import Workspace
from ..sandbox import console, leftovers
from ..sandbox.drivers.native import Native
from ..sandbox.group import SandboxGroup
from .schedule import Slot
from .trial import Trial


def applies(plan: Plan) -> bool:
    (platform, case), *others = plan.block()
    extras = (case.network, case.setup, case.prepare, case.files, case.space, case.starts, case.observers)
    plain = (
        case.target == "root" and case.drop == "none" and not plan.sandbox_for(case).more_instances and not any(extras)
    )
    return (
        plan.reset == "none"
        and plan.platforms[platform].driver == "native"
        and plain
        and not (others or case.per_byte or case.weighed)
    )


class Reruns:
    def __init__(self, plan: Plan, run: Workspace, results: Path) -> None:
        self._plan, self._run, self._results = plan, run, results
        self._kept: _Kept | None = None

    def run(self, slot: Slot) -> Json:
        if not self._kept or not self._kept.is_untouched():
            self.close()
            self._kept = _Kept(self._plan, slot, self._run, self._results)
        return self._kept.again(slot)

    def close(self) -> None:
        if self._kept:
            self._kept.close()
            self._kept = None


class _Kept(Trial):
    def __init__(self, plan: Plan, slot: Slot, run: Workspace, results: Path) -> None:
        super().__init__(plan, slot, run, results)
        self._stack, self._campaign, self._first = ExitStack(), results, slot.position
        self._open: SandboxGroup | None = None

    def again(self, slot: Slot) -> Json:
        started, began = datetime.now(timezone.utc), time.monotonic()
        self._record, reason = slot.record(), None
        self._results = self._campaign.joinpath(self._record["folder"])
        try:
            # Whatever goes wrong passes through the group's own clean-up, which keeps the logs and finds the reason.
            with self._stack as stack:
                self._measure_in(self._open or self._launched(stack))
                self._stack = stack.pop_all()
        except (TrialFailed, OSError) as error:
            self._open, reason = None, str(error)
        return self._ended(started, began, reason)

    def is_untouched(self) -> bool:
        return bool(self._open) and not self._mounts.poll(0) and self._traces() == self._pristine

    def close(self) -> None:
        self._stack.close()

    def _launched(self, stack: ExitStack) -> SandboxGroup:
        self._open = group = stack.enter_context(self._group(self._case))
        self._start(group)
        [instance] = group.instances
        assert isinstance(instance.sandbox, Native)
        self._folders = [str(each) for each in instance.sandbox.writable_folders()]
        self._processes = instance.launcher.folder("memory") / "cgroup.procs"
        self._pristine, self._mounts = self._traces(), select.poll()
        stack.callback(os.close, table := os.open("/proc/self/mounts", os.O_RDONLY))
        self._mounts.register(table, select.POLLPRI)  # which a mount or an unmount raises
        self._counters = stack.enter_context(evidence.HostCounters([instance.cgroup], [], None))
        self._proofs = instance.early_evidence()
        return group

    def _measure_in(self, group: SandboxGroup) -> None:
        [instance] = group.instances
        instance.results = self._results
        if self._record["position"] != self._first:
            self._record |= {"launch": instance.command, "sandbox_of": self._first}
        before = self._counters.read()
        instance.console.again()
        console.expect(group.consoles, "finished", self._case.time_limit, "finish the command")
        host = evidence.growth(before, self._counters.read())
        if self._listed_processes() != self._pristine[0]:
            leftovers.ask(group.consoles)
        instance.store_outputs()
        instance.check_command()
        instance.check_clock(host["seconds"])
        self._record |= {"elapsed": instance.elapsed, "evidence": {"host": host, **self._proofs}}

    def _traces(self) -> list[object]:
        return [self._listed_processes(), *(sorted(os.listdir(folder)) for folder in self._folders)]  # noqa: PTH208

    def _listed_processes(self) -> bytes:
        with self._processes.open("rb", buffering=0) as listing:
            return listing.read(4096)
