"""One trial that ended well: its records, and the way to its raw outputs."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.reading.campaigns.journal import JournalEntry
from isobench.reading.documents import Document
from isobench_model.evidence import Evidence
from isobench_model.journal import JournalLine
from isobench_model.plan import Case, Plan, Platform, Size


class Trial(NamedTuple):
    plan: Plan
    case: Case
    platform: Platform
    sandbox: Size
    line: JournalLine
    evidence: Evidence
    place: str
    """Of its line, for messages."""
    output: Callable[[str], Path]
    """The path of a raw output, by its name."""

    @classmethod
    def of(cls, plan: Plan, case: Case, entry: JournalEntry, output: Callable[[str], Path]) -> "Trial":
        """Raises InputError with the reason why the trial gives no result."""
        line = entry.line
        if entry.damage or line.status != "ok":
            raise InputError(entry.damage or line.reason or "the journal gives no reason")
        if line.platform not in plan.platforms:
            raise InputError(f"{entry.place}: the plan has no platform {line.platform!r}")
        if not line.evidence:
            raise InputError(f"{entry.place}: the evidence is missing, so the result cannot be checked")
        platform, sandbox = plan.platforms[line.platform], plan.sandbox_for(case)
        return cls(plan, case, platform, sandbox, line, line.evidence, entry.place, output)

    @property
    def runtime(self) -> float | None:
        """The seconds for which the tool was asked to run, if its workload has that setting."""
        return seconds if isinstance(seconds := self.case.settings.get("runtime"), int | float) else None

    def observed(self, observer: str) -> Document:
        """What the observer's collector added to the journal. Each has keys of its own."""
        return Document(self.line.observed.get(observer, {}), f"{self.place}: observed: {observer}")

    def recorded(self, metric: str, value: float | None, unit: str) -> Reading:
        """A cost that the runner measured itself."""
        if value is None:
            raise self.lacks(metric)
        if value < 0:
            raise InputError(f"{self.place}: {metric} is {value}, but it cannot be negative")
        return Reading("", metric, float(value), unit, "lower")

    def lacks(self, name: str) -> InputError:
        return InputError(f"{self.place}: {name} is missing, so the result cannot be checked")
