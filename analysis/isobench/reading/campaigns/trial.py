"""One trial that ended well: its records, and the way to its raw outputs."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from isobench.errors import InputError
from isobench.reading.campaigns.journal import JournalEntry
from isobench.reading.documents import Document
from isobench_model.evidence import Evidence
from isobench_model.journal import JournalLine
from isobench_model.plan import Case, Plan, Platform, Size


@dataclass(frozen=True)
class Trial:
    plan: Plan
    case: Case
    platform: Platform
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
        return cls(plan, case, plan.platforms[line.platform], line, line.evidence, entry.place, output)

    @property
    def sandbox(self) -> Size:
        return self.plan.sandbox_for(self.case)

    @property
    def runtime(self) -> float | None:
        """The seconds for which the tool was asked to run, if its workload has that setting."""
        return seconds if isinstance(seconds := self.case.settings.get("runtime"), int | float) else None

    def observed(self, observer: str) -> Document:
        """What the observer's collector added to the journal. Each has keys of its own."""
        return Document(self.line.observed.get(observer, {}), f"{self.place}: observed: {observer}")

    def lacks(self, name: str) -> InputError:
        return InputError(f"{self.place}: {name} is missing, so the result cannot be checked")
