"""One trial: reset, launch, measure, collect, destroy."""

from __future__ import annotations

import itertools
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path

from isobench_model.plan import Case, Json, Plan

from .. import observers
from ..clients.load_generator import LoadGenerator
from ..clients.peer.remote import PeerLine, RemoteLoadGenerator
from ..clients.serving import serving
from ..errors import TrialFailed
from ..host import cycles, evidence, pagecache, programs
from ..host.cgroups import Cgroup
from ..host.drift import firewall_modules
from ..host.testdisk import TestDisks
from ..host.workspace import Workspace
from ..sandbox.drivers import DRIVERS
from ..sandbox.drivers.base import Seat
from ..sandbox.group import SandboxGroup
from .schedule import Slot

_START_LIMIT = 120  # seconds, to start or to shut down
_EMULATION_SLOWDOWN = 5
_SLOWEST_DISK = 5e6  # B/s, for the time that a sandbox may take to write its files


class Trial:
    def __init__(self, plan: Plan, slot: Slot, run: Workspace, results: Path, line: PeerLine | None = None) -> None:
        self._plan, self._slot, self._case, self._run, self._line = plan, slot, slot.case, run, line
        self._platform, self._sizes = plan.platforms[slot.platform], plan.sizes(slot.case)
        self._stores = [run.scratch / f"store{index}" for index in range(len(self._sizes))]
        # What a trial writes as it likes is of no use to the next.
        self._own_disks = run.scratch / f"disks{slot.position}"
        homes = [self._own_disks / store.name for store in self._stores] if slot.case.space else self._stores
        self._disks = [TestDisks(home, slot.case.space) for home in homes]
        self._disk_folder = run.scratch  # any on the device that is measured
        self._names = (f"{slot.position}-{number}" for number in itertools.count(1))
        self._patience = _START_LIMIT * (_EMULATION_SLOWDOWN if self._platform.emulated else 1)
        self._record = slot.record()
        self._results: Path = results / self._record["folder"]

    def run(self) -> Json:
        """The trial's journal record. Its raw output is left in the record's folder."""
        started, began = datetime.now(timezone.utc), time.monotonic()
        self._results.mkdir(parents=True)
        reason = None
        try:
            self._measure()
        except (TrialFailed, OSError) as error:
            reason = str(error)
            for disks in self._disks:
                disks.discard(self._case.files)
        finally:
            shutil.rmtree(self._own_disks, ignore_errors=True)
        return self._record | {
            "status": "failed" if reason else "ok",
            "reason": reason,
            "started": started.isoformat(timespec="milliseconds"),
            "duration": round(time.monotonic() - began, 4),
        }

    def _measure(self) -> None:
        case = self._case
        if case.fresh:
            self._set_up_apart()
        with (
            self._group(replace(case, setup=[]) if case.fresh else case, keep_logs=True) as group,
            ExitStack() as stack,
        ):
            generator = stack.enter_context(self._generator(group)) if case.network else None
            self._start(group)
            if case.starts or case.weighed:
                self._record["memory"] = [instance.footprint() for instance in group.instances]
            proofs = self._serve(group, generator) if generator and case.client else self._run_commands(group)
            self._record["lifetime"] = round((group.consoles[0].ended or 0) - group.instances[0].launched, 6)
            first, *others = (instance.evidence() for instance in group.instances)
            proofs |= first | ({"more_instances": [other["inside"] for other in others]} if others else {})
            self._record["evidence"] = proofs | (self._prove_networks(group, generator) if generator else {})
        if case.starts:
            self._record["starts"] = [start for _ in range(case.starts) for start in self._start_bare()]
        if case.observers:
            if case.starts:
                self._start_bare(watched=True)
            observers.afterwards(self._scene(group), self._record["observed"])

    def _group(self, case: Case, keep_logs: bool = False) -> AbstractContextManager[SandboxGroup]:
        driver, seats = DRIVERS[self._platform.driver], zip(self._sizes, self._disks, self._stores, strict=True)
        sandboxes = [
            driver(self._plan, self._platform, case, Seat(size, self._space(), disks, store))
            for size, disks, store in seats
        ]
        return SandboxGroup(sandboxes, self._results, self._patience).created(keep_logs)

    def _space(self) -> Workspace:
        return self._run.child(next(self._names))

    @contextmanager
    def _generator(self, group: SandboxGroup) -> Iterator[LoadGenerator | RemoteLoadGenerator]:
        with closing(self._new_generator()) as generator:
            for instance in group.instances:
                instance.sandbox.network = generator.connect(instance.sandbox.space.scratch)
            yield generator

    def _new_generator(self) -> LoadGenerator | RemoteLoadGenerator:
        if self._line and (self._case.client or self._case.addressed):
            return RemoteLoadGenerator(self._line, self._case, self._results)
        return LoadGenerator(self._plan, self._case, self._run, str(self._slot.position), self._results)

    def _set_up_apart(self) -> None:
        """The sandbox that is measured then finds the data on its disk, and in no cache but the host's."""
        with self._group(replace(self._case, command=["true"], network=False, client=None, drop="none")) as group:
            self._start(group)
            group.run_commands(self._case.time_limit)
            group.end()

    def _start(self, group: SandboxGroup) -> None:
        case = group.instances[0].sandbox.case
        written_inside = sum(case.files.values()) if case.target == "root" else 0
        with programs.opened(group.instances[0].sandbox.launching_programs()) as loaded:
            for instance in group.instances:
                network = instance.sandbox.network
                instance.prepare(addresses={"peer": network.lane.peer} if network else None)
            self._record["launch"] = group.instances[0].command
            follows_setup = case.fresh and not case.setup
            if not follows_setup:
                self._reset()
            group.start((written_inside + case.space) / _SLOWEST_DISK + (case.time_limit if case.setup else 0))
        for instance in group.instances:
            instance.prove_programs(loaded)
        if written_inside:
            self._reset()
        if case.drop in ("host", "both"):
            pagecache.drop()

    def _run_commands(self, group: SandboxGroup) -> Json:
        with self._observed(group, [], then=group.look_for_leftovers) as host:
            group.run_commands(self._case.time_limit)
        self._record["elapsed"] = max(instance.elapsed for instance in group.instances)
        group.end()
        for instance in group.instances:
            instance.check_clock(host["seconds"])
        return {"host": host}

    def _serve(self, group: SandboxGroup, generator: LoadGenerator | RemoteLoadGenerator) -> Json:
        assert self._case.client
        limit = min(self._patience, self._case.time_limit)
        with (
            serving(group, generator, self._case.client.ports[0], limit) as watch,
            self._observed(group, generator.cgroups) as host,
        ):
            client = generator.measure(watch)
        self._record["elapsed"] = client.pop("elapsed")
        group.end()
        return {"host": host, "client": client}

    @contextmanager
    def _observed(
        self, group: SandboxGroup, clients: list[Cgroup], then: Callable[[], None] = lambda: None
    ) -> Iterator[Json]:
        """Gives what the host counted, once the block has ended. `then` runs as soon as it adds to no such count."""
        host: Json = {}
        cgroups = [instance.cgroup for instance in group.instances]
        uses_disk = bool(self._case.files or self._case.space)
        device = evidence.block_device(self._disk_folder) if uses_disk else None
        huge_pages = evidence.huge_page_faults()
        with ExitStack() as stack:
            for instance in group.instances:
                instance.force_direct_io()
                stack.enter_context(instance.measured())
            watching = stack.enter_context(ExitStack())
            clients = [*clients, *watching.enter_context(self._watched(group))]
            count_cycles = stack.enter_context(cycles.counting()) if self._case.per_byte else None
            counters = stack.enter_context(evidence.HostCounters(cgroups, clients, device))
            before = counters.read()
            yield host
            host |= evidence.growth(before, counters.read())
            if count_cycles and (counted := count_cycles()):
                host["cycles"] = round(counted)
            if observers.SLOW_TO_STOP.isdisjoint(self._case.observers):
                watching.close()
            then()
        host["huge_page_faults"] = evidence.huge_page_faults() - huge_pages
        if uses_disk:
            backings = (each.sandbox.backing() for each in group.instances)
            host["resident_bytes"] = sum(pagecache.resident_bytes(each, self._case.direct_files) for each in backings)
            host["device"] = device and device.name

    @contextmanager
    def _watched(self, group: SandboxGroup, bare_start: bool = False) -> Iterator[list[Cgroup]]:
        """Gives the cgroup of the observers' tools, which are no background noise."""
        if not self._case.observers:
            yield []
            return
        scene = self._scene(group)
        with observers.watching(scene, self._record.setdefault("observed", {}), bare_start):
            yield [scene.space.cgroup]

    def _scene(self, group: SandboxGroup) -> observers.Scene:
        return observers.Scene(self._plan, self._case, group, self._run.child(next(self._names)), self._results)

    def _prove_networks(self, group: SandboxGroup, generator: LoadGenerator | RemoteLoadGenerator) -> Json:
        networks = [network for instance in group.instances if (network := instance.sandbox.network)]
        proofs = [network.prove(*generator.caller(index)) for index, network in enumerate(networks)]
        path = " > ".join([generator.wire, "the host's stack", *networks[0].hops])
        return {"network": proofs[0], "path": f"{path}, MTU {networks[0].mtu}", "firewall_modules": firewall_modules()}

    def _start_bare(self, watched: bool = False) -> list[Json]:
        with self._group(self._case) as group:
            for instance in group.instances:
                instance.prepare(bare=True)
                instance.sandbox.warm_up()
            if self._case.drop in ("host", "both"):
                pagecache.drop()
            return group.time_bare_start(self._watched(group, bare_start=True) if watched else nullcontext())

    def _reset(self) -> None:
        if self._plan.reset != "none":
            pagecache.drop()
