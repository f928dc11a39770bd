"""How far a campaign has come, in a file that the controller reads."""

from __future__ import annotations

import time
from collections import Counter
from pathlib import Path

from isobench_model.journal import JournalLine
from isobench_model.plan import GUESSED_REBOOT, Plan

from ..host.files import write_json

_GUESSED_OVERHEAD = 2.0  # seconds a trial, until one of its kind has been timed
_WRITE_INTERVAL = 0.2


class Progress:
    def __init__(self, path: Path, plan: Plan) -> None:
        self._path, self._repetitions = path, plan.repetitions
        overhead = _GUESSED_OVERHEAD + GUESSED_REBOOT * (plan.reset == "reboot")
        self._seconds = {
            (platform, case.benchmark, case.name): case.duration + overhead for platform, case in plan.block()
        }
        self._counts: Counter[tuple[str, str, str]] = Counter()
        self._written = 0.0
        self._retries = sum(plan.attempts.values()) - len(plan.attempts)
        self._done = self._failed = 0
        self.reached = 0  # the last position that has had its first attempt
        self.attempts: dict[int, int] = {}  # by position, where there was more than one
        self.notes: list[str] = []  # why it halted, and what it could not put back

    def count(self, line: JournalLine) -> None:
        kind = line.platform, line.benchmark, line.case
        self._done += 1
        self._failed += line.status != "ok"
        if line.attempt > 1:
            self.attempts[line.position] = line.attempt
            return
        self.reached = line.position
        self._counts[kind] += 1
        self._seconds[kind] += (line.duration - self._seconds[kind]) / self._counts[kind]

    @property
    def block_seconds(self) -> float:
        return sum(self._seconds.values())

    def write(self, state: str, running: str = "") -> None:
        if running and time.monotonic() - self._written < _WRITE_INTERVAL:
            return
        self._written = time.monotonic()
        left = sum(seconds * (self._repetitions - self._counts[kind]) for kind, seconds in self._seconds.items())
        total = len(self._seconds) * self._repetitions + self._retries
        write_json(
            self._path,
            {"state": state, "running": running, "done": self._done, "failed": self._failed, "total": total}
            | {"seconds_left": round(left), "notes": self.notes},
            durable=not running,
        )
