"""The timed loop: runs whatever the plan holds and the journal does not."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterator
from contextlib import closing, nullcontext
from pathlib import Path

from . import reboot, workspace
from .constancy import Constancy
from .contest import Contest
from .errors import Refused, Stopped, raise_if_stopped
from .evidence import BOOT_ID
from .journal import Journal
from .peer.remote import PeerLine
from .plan import Plan
from .progress import Progress
from .schedule import Slot, blocks
from .trial import Trial

_PACK_INTERVAL = 60


class Campaign:
    def __init__(self, plan: Plan, folder: Path, end: float) -> None:
        """No block starts that is expected to end after the Unix time `end`."""
        self._plan, self._folder, self._end = plan, folder, end
        self._journal, self._progress = Journal(folder), Progress(folder / "progress.json", plan)
        self._state, self._constancy = "crashed", Constancy(plan, folder)
        asked = reboot.take(Path(plan.prefix))
        self._rebooted_since: float | None = asked["time"] if asked and asked["id"] == plan.id else None

    def run(self) -> None:
        self._journal.recover()
        for record in self._journal.records():
            self._progress.count(record)
        try:
            slots = self._slots()
            if first := next(slots, None):
                self._run_trials(first, slots)
            if self._state == "rebooting":
                self._journal.pack()
                self._progress.write(self._state)
                reboot.ask(self._plan, self._folder, self._end)
        except Stopped:
            self._state = "stopped"
        except Refused as refusal:
            self._state = "halted"
            self._progress.notes.insert(0, str(refusal))
        except BaseException:
            self._state = "crashed"
            raise
        finally:
            self._journal.pack()
            self._progress.write(self._state)

    def _slots(self) -> Iterator[Slot]:
        """Those that may run before the next reboot. Leaves why there are no more in `_state`."""
        for block in blocks(self._plan):
            pending = [slot for slot in block if slot.position > self._progress.done]
            undecided = len(pending) == len(block) and self._rebooted_since is None
            if undecided and time.time() + self._progress.block_seconds > self._end:
                self._state = "deadline"
                return
            for slot in pending:
                raise_if_stopped()
                if self._plan.reset == "reboot" and self._rebooted_since is None:
                    self._state = "rebooting"
                    return
                yield slot
        self._state = "finished"

    def _run_trials(self, first: Slot, others: Iterator[Slot]) -> None:
        plan, packed, boot_id = self._plan, time.monotonic(), BOOT_ID.read_text().strip()
        if self._rebooted_since:
            reboot.wait_for_the_boot_to_end()
            self._constancy.check_boot()
        with (
            workspace.claimed(plan, plan.cpus(), self._progress.notes) as space,
            closing(PeerLine(plan, space.scratch)) if plan.peer else nullcontext() as line,
        ):
            for slot in itertools.chain([first], others):
                self._progress.write("running", " ".join(slot.kind))
                trial = (Contest if slot.case.tenants else Trial)(plan, slot, space, self._folder, line)
                record = trial.run() | {"boot_id": boot_id}
                self._constancy.check()  # a trial that may have met a change is not journalled, and so runs again
                if self._constancy.packages_changed():
                    record["packages_changed"] = True
                if self._rebooted_since:
                    record["duration"], self._rebooted_since = round(time.time() - self._rebooted_since, 4), None
                self._journal.append(record)
                self._progress.count(record)
                if time.monotonic() - packed > _PACK_INTERVAL:
                    self._journal.pack()
                    packed = time.monotonic()
