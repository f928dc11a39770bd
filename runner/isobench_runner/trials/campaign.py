"""The timed loop: runs whatever the plan holds and the journal does not."""

from __future__ import annotations

import contextlib
import errno
import itertools
import time
from collections.abc import Iterator
from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path

from isobench_model.plan import Json, Plan

from ..clients.peer.remote import PeerLine
from ..errors import Refused, Stopped, raise_if_stopped
from ..host import disk_space, reboot, workspace
from ..host.drift import DriftGuard
from ..host.evidence import BOOT_ID
from .calibration import CalibrationTrial
from .journal import Journal
from .noisy_neighbour import NoisyNeighbourTrial
from .progress import Progress
from .schedule import Slot, blocks
from .trial import Trial

_PACK_INTERVAL = 60
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT)


class Campaign:
    def __init__(self, plan: Plan, folder: Path, end: float) -> None:
        """No block starts that is expected to end after the Unix time `end`."""
        self._plan, self._folder, self._end = plan, folder, end
        self._journal, self._progress = Journal(folder), Progress(folder / "progress.json", plan)
        self._state, self._drift_guard = "crashed", DriftGuard(plan, folder)
        asked = reboot.take(Path(plan.prefix))
        self._rebooted_since: float | None = asked["time"] if asked and asked["id"] == plan.id else None

    def run(self) -> None:
        ballast = disk_space.Ballast(self._folder)
        try:
            self._carry_on(ballast)
        except Stopped:
            self._state = "stopped"
        except Refused as refusal:
            self._halt(str(refusal))
        except BaseException as error:
            self._state = "crashed"
            if not isinstance(error, OSError) or error.errno not in _NO_ROOM:
                raise
            self._halt(disk_space.full_message(self._folder))
        finally:
            ballast.drop()
            with contextlib.suppress(OSError):  # the next runner packs what this one has no room for
                self._journal.recover()
            self._progress.write(self._state)

    def _carry_on(self, ballast: disk_space.Ballast) -> None:
        self._journal.recover()
        for record in self._journal.records():
            self._progress.count(record)
        slots = self._slots()
        if first := next(slots, None):
            ballast.take()
            self._run_trials(first, slots)
        if self._state == "rebooting":
            self._journal.pack()
            self._progress.write(self._state)
            reboot.ask(self._plan, self._folder, self._end)

    def _halt(self, cause: str) -> None:
        self._state = "halted"
        self._progress.notes.insert(0, cause)

    def _slots(self) -> Iterator[Slot]:
        """Those that may run before the next reboot. Leaves why there are no more in `_state`."""
        for pending, is_whole in self._pending():
            if is_whole and self._rebooted_since is None and time.time() + self._progress.block_seconds > self._end:
                self._state = "deadline"
                return
            for slot in pending:
                raise_if_stopped()
                if self._plan.reset == "reboot" and self._rebooted_since is None:
                    self._state = "rebooting"
                    return
                yield slot
        self._state = "finished"

    def _pending(self) -> Iterator[tuple[list[Slot], bool]]:
        """What each block lacks, and whether that is all of it; and then the trials that are to be tried again."""
        retries, attempts = [], self._progress.attempts
        for block in blocks(self._plan):
            pending = [slot for slot in block if slot.position > self._progress.reached]
            yield pending, len(pending) == len(block)
            retries += [slot for slot in block if slot.position in self._plan.attempts]
        for slot in retries:
            wanted = range(attempts.get(slot.position, 1) + 1, self._plan.attempts[slot.position] + 1)
            yield [replace(slot, attempt=attempt) for attempt in wanted], False

    def _run_trials(self, first: Slot, others: Iterator[Slot]) -> None:
        plan, packed, boot_id = self._plan, time.monotonic(), BOOT_ID.read_text().strip()
        if self._rebooted_since:
            reboot.wait_for_the_boot_to_end()
            self._drift_guard.check_boot()
        with (
            workspace.claimed(plan, plan.cpus(), self._progress.notes) as space,
            closing(PeerLine(plan, space.scratch)) if plan.peer else nullcontext() as line,
        ):
            for slot in itertools.chain([first], others):
                self._progress.write("running", " ".join(slot.kind))
                kind = NoisyNeighbourTrial if slot.case.tenants else CalibrationTrial if slot.case.conditions else Trial
                record = kind(plan, slot, space, self._folder, line).run()
                # A trial that may have met a change or a full disk is not journalled, and so runs again.
                self._drift_guard.check()
                disk_space.require(self._folder, space.scratch)
                self._note(record | {"boot_id": boot_id})
                if time.monotonic() - packed > _PACK_INTERVAL:
                    self._journal.pack()
                    packed = time.monotonic()

    def _note(self, record: Json) -> None:
        if self._drift_guard.packages_changed():
            record["packages_changed"] = True
        if self._rebooted_since:
            record["duration"], self._rebooted_since = round(time.time() - self._rebooted_since, 4), None
        self._journal.append(record)
        self._progress.count(record)
