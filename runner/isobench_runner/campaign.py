"""The timed loop: runs whatever the plan holds and the journal does not."""

from __future__ import annotations

import time
from pathlib import Path

from . import workspace
from .errors import Stopped, raise_if_stopped
from .journal import Journal
from .peer.remote import PeerLine
from .plan import Plan
from .progress import Progress
from .schedule import blocks
from .trial import Trial

_PACK_INTERVAL = 60


def run(plan: Plan, folder: Path, deadline: float) -> None:
    """`deadline` is in seconds from now. No block starts that is expected to end after it."""
    journal, progress = Journal(folder), Progress(folder / "progress.json", plan)
    journal.recover()
    for record in journal.records():
        progress.count(record)
    state = "crashed"
    try:
        state = _run_blocks(plan, folder, journal, progress, time.monotonic() + deadline)
    except Stopped:
        state = "stopped"
    finally:
        journal.pack()
        progress.write(state)


def _run_blocks(plan: Plan, folder: Path, journal: Journal, progress: Progress, end: float) -> str:
    packed = time.monotonic()
    with workspace.claimed(plan, plan.cpus()) as space:
        line = PeerLine(plan, space.scratch) if plan.peer else None
        for block in blocks(plan):
            pending = [slot for slot in block if slot.position > progress.done]
            if len(pending) == len(block) and time.monotonic() + progress.block_seconds > end:
                return "deadline"
            for slot in pending:
                raise_if_stopped()
                progress.write("running", " ".join(slot.kind))
                record = Trial(plan, slot, space, folder, line).run()
                journal.append(record)
                progress.count(record)
                if time.monotonic() - packed > _PACK_INTERVAL:
                    journal.pack()
                    packed = time.monotonic()
    return "finished"
