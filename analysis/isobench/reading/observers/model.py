"""What an observer's reader is given, and what it returns."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.reading.campaigns.trials import Outcome
from isobench.reading.documents import Record
from isobench.reading.input_files import read_text
from isobench.reading.observers.reach import Reach


@dataclass(frozen=True)
class Watched:
    plan: Record
    case: Record
    trial: Record
    outcome: Outcome
    output: Callable[[str], Path]

    def seen(self, observer: str) -> Record:
        return self.trial.child("observed").child(observer)

    def bpftrace(self, name: str) -> Iterator[Record]:
        """What it printed."""
        for number, line in enumerate(read_text(self.output(name)).splitlines(), 1):
            if line.strip():
                yield (message := Record.from_json(line, f"{name}: line {number}"))
                if message.get("type", str) in ("lost_events", "helper_error"):
                    raise InputError(f"bpftrace lost events: {line[:200]}")


@dataclass
class Tally:
    """For the report: what is too much to be rows. Of one trial, or of all those of a case on a platform."""

    amounts: Counter[str] = field(default_factory=Counter)
    reach: Reach = field(default_factory=Reach)
    trials: int = 1

    def add(self, other: "Tally") -> None:
        self.trials += other.trials
        self.amounts.update(other.amounts)
        self.reach |= other.reach


@dataclass
class Observation:
    readings: list[Reading] = field(default_factory=list)
    headline: frozenset[str] = frozenset()
    facts: dict[str, str] = field(default_factory=dict)
    tallies: dict[str, Tally] = field(default_factory=dict)
