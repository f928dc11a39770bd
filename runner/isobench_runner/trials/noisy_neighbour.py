"""A trial of two tenants: one keeps a steady load on a resource, while the other's rises step by step."""

from __future__ import annotations

import time
from dataclasses import replace
from pathlib import Path

from isobench_model.codec import Json
from isobench_model.plan import Tenants

from ..clients.load_generator import LoadGenerator
from ..clients.shared_link import SharedLink
from ..errors import TrialFailed
from ..host import block_devices, quotas
from ..host.workspace import Workspace
from ..sandbox import console
from ..sandbox.drivers import DRIVERS
from ..sandbox.drivers.base import Resources
from ..sandbox.group import SandboxGroup
from ..sandbox.instance import Instance
from . import disk_capacity
from .trial import Trial

_TWO_VMMS = 1 << 30  # bytes that they may need beside their guests
_GRACE = 30  # seconds
_KILLED = 137  # the status of a runtime whose sandbox got SIGKILL


class NoisyNeighbourTrial(Trial):
    _seen: Json  # what the analysis needs beside the observer's samples

    @property
    def _tenants(self) -> Tenants:
        assert self._case.tenants
        return self._case.tenants

    def _measure(self) -> None:
        # Under cgroup v2 a controller is turned on for all the children of a group, so these two get their own.
        self._pair, self._seen = self._run.cgroup.child(f"{self._scheduled.position}-pair"), {}
        try:
            self._pair.create(self._plan.cpus())
            if not self._tenants.capacity:
                with self._spent.on("load"):
                    size, iops = disk_capacity.find(self._probe_the_disk, self._run.scratch)
                self._case = disk_capacity.applied(self._case, size, iops)
                self._seen |= {"capacity": iops, "write_size": size}
            if self._tenants.resource == "memory" and self._case.tenants_revision > 1:
                # It must be able to run out, or no tenant could ever take any from the other.
                vmms = _TWO_VMMS if DRIVERS[self._platform.driver].has_vmm else 0
                self._pair.limit_memory(round(self._tenants.capacity) + vmms)
            super()._measure()
            self._line.observed["tenants"].update(self._seen)
        finally:
            self._pair.destroy()

    def _probe_the_disk(self, write_size: int) -> disk_capacity.Probe:
        places = zip(self._sizes, self._disks, self._stores, strict=True)
        resources = [Resources(size, self._space(), disks, store) for size, disks, store in places]
        return disk_capacity.measure(self._plan, self._case, write_size, resources, self._device(), self._own_disks)

    def _device(self) -> Path:
        if not (device := block_devices.under_folder(self._run.scratch)):
            raise TrialFailed("the test disk is on no block device, so its use cannot be limited")
        return device

    def _space(self) -> Workspace:
        space = super()._space()
        return replace(space, cgroup=self._pair.child(space.state.name))

    def _new_generator(self) -> LoadGenerator:
        return SharedLink(self._plan, self._case, self._run, str(self._scheduled.position), self._results)

    def _start(self, group: SandboxGroup) -> None:
        tenants, offered = self._tenants, self._case.tenants_revision > 1
        for instance, arguments in zip(group.instances, tenants.arguments, strict=True):
            if not (case := instance.sandbox.case).client:
                instance.sandbox.case = replace(case, command=[*case.command, *arguments])
        limited = list(zip(group.instances, self._quotas(), strict=False))
        for instance, quota in limited if offered else []:
            instance.sandbox.quota = quota
        super()._start(group)
        for instance, quota in limited:
            by_the_runtime = offered and not (instance.sandbox.quota or quota.was_dropped(instance.cgroup))
            self._seen["limited_by"] = "the runtime" if by_the_runtime else "the host"
            if not by_the_runtime:
                quota.impose(instance.cgroup)

    def _quotas(self) -> list[quotas.Quota]:
        """None for memory, whose limit is the sandbox's size."""
        if self._tenants.resource == "memory":
            return []
        device = self._device() if self._tenants.resource == "disk" else None
        return [quotas.Quota(limit, device) for limit in self._tenants.limits]

    def _run_commands(self, group: SandboxGroup) -> None:
        """A tenant may be killed for memory, sandbox and all. That is a result, as long as the other lasts."""
        if self._tenants.resource != "memory":
            super()._run_commands(group)
            return
        (steady, disruptive), kills = group.instances, _memory_kills()
        with self._observed(group, []), self._spent.on("measured"):
            group.answer()
            due = time.monotonic() + self._case.duration + _GRACE
            survivors = [each for each in (steady, disruptive) if self._survives(each, kills, due)]
        if not survivors:
            raise TrialFailed("memory ran out, and neither tenant's sandbox lasted")
        for key, instance in (("steady_killed", steady), ("killed", disruptive)):
            if instance not in survivors or instance.cgroup.killed_for_memory():
                self._seen[key] = True
                if instance is not survivors[0]:
                    group.give_up(instance)
        self._line = replace(self._line, elapsed=survivors[0].elapsed)
        group.end()
        survivors[0].check_clock(self._host.seconds)

    def _survives(self, tenant: Instance, earlier_kills: int, due: float) -> bool:
        def hangs() -> bool:
            """gVisor can, once memory has run out."""
            return time.monotonic() > due and "finished" not in tenant.console.said and self._pair.killed_for_memory()

        def watch() -> None:
            if hangs():
                raise TrialFailed("it hangs")

        try:
            console.expect([tenant.console], "finished", self._case.time_limit, "finish the command", watch)
            tenant.check_command()
        except TrialFailed:
            # Under cgroup v1, the count of kills goes with the group that a runtime removes as it ends.
            lost_its_count = tenant.console.status == _KILLED and _memory_kills() > earlier_kills
            if not (hangs() or lost_its_count or tenant.cgroup.killed_for_memory()):
                raise
            return False
        return True


def _memory_kills() -> int:
    """On the whole node."""
    return int(dict(map(str.split, Path("/proc/vmstat").read_text().splitlines())).get("oom_kill", 0))
