"""What an observer's reader declares, and what it returns."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.reached_code import ReachedCode

UNRESOLVED = "unresolved"  # a flag


@dataclass
class Tally:
    """For the report: what is too much to be rows. Of one trial, or of all those of a case on a platform."""

    amounts: Counter[str] = field(default_factory=Counter)
    reach: ReachedCode = field(default_factory=ReachedCode)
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
    flags: dict[str, str] = field(default_factory=dict)
    """Of its own readings alone, each with its evidence."""


class Breakdown(NamedTuple):
    """Metrics that are parts of one whole, which the report draws as a stacked bar."""

    prefix: str
    unit: str
    title: str
    axis_label: str


class Ranking(NamedTuple):
    """A tally whose largest amounts the report lists."""

    tally: str
    title: str
    name_heading: str
    amount_heading: str
    as_percent: bool = False
    """Otherwise the amounts are those of a mean trial."""
    note: str = ""


@dataclass(frozen=True)
class Observer:
    """A module of this package that names one `OBSERVER` is an observer. It has the module's name."""

    read: Callable[[Trial, Outcome], Observation]
    metrics: tuple[str, ...]
    """All that it can give. They may hold wildcards, and {category} for each category of the profile rules."""
    slows_the_trial: bool = False
    """If so, the workload's own metrics are flagged `observed`, and no other such observer may run beside it."""
    needs: tuple[str, ...] = ()
    """Features of the node, by the names under which its facts say that one is missing."""
    needs_tools_image: bool = False
    on_request: bool = True
    """Whether `campaign_observers` may name it. If not, only a workload brings it in."""
    breakdowns: tuple[Breakdown, ...] = ()
    rankings: tuple[Ranking, ...] = ()
