"""The report's account of what observers counted by name: stacks, system calls, functions and lines."""

from collections.abc import Iterator, Sized
from dataclasses import dataclass, field
from functools import reduce
from itertools import combinations
from operator import and_, or_

from isobench.reading import platforms
from isobench.reading.observers.catalogue import observer_catalogue
from isobench.reading.observers.observer import Ranking, Tally
from isobench.reading.observers.reached_code import ReachedCode
from isobench.reading.series import grouped
from isobench.reporting.findings import Findings
from isobench.reporting.flames import Box, boxes
from isobench.text import joined

_MOST = 40  # sections of a kind, and flame graphs
_RANKED = 20
_EVERY_CASE = "all cases together"
ByPlatform = dict[str, Tally]


@dataclass(frozen=True)
class Overlaps:
    """Between what platforms reached in any of their trials."""

    reached: dict[str, int]
    alone: dict[str, int]
    shared: dict[tuple[str, str], int]
    by_all: int

    @classmethod
    def of(cls, sets: dict[str, ReachedCode]) -> "Overlaps":
        others = {name: reduce(or_, (sets[other] for other in sets if other != name), ReachedCode()) for name in sets}
        return cls(
            {platform: len(reach) for platform, reach in sets.items()},
            {platform: len(reach) - len(reach & others[platform]) for platform, reach in sets.items()},
            {pair: len(sets[a] & sets[b]) for a, b in combinations(sets, 2) for pair in ((a, b), (b, a))},
            len(reduce(and_, sets.values())),
        )


@dataclass(frozen=True)
class Calls:
    platforms: list[str]
    rows: list[tuple[str, list[tuple[float, bool]]]]
    """By system call, for each platform: calls in a mean trial, and whether its filters allow it."""

    @classmethod
    def of(cls, made: ByPlatform, allowed: ByPlatform) -> "Calls":
        names = {name for each in (*made.values(), *allowed.values()) for name in each.amounts}
        rows = [
            (name, [(each.amounts[name] / each.trials, name in allowed[key].amounts) for key, each in made.items()])
            for name in sorted(names)
        ]
        return cls(list(made), sorted(rows, key=lambda row: -sum(calls for calls, _ in row[1])))


@dataclass
class Sections:
    functions: dict[str, Overlaps] = field(default_factory=dict)
    lines: dict[str, Overlaps] = field(default_factory=dict)
    calls: dict[str, Calls] = field(default_factory=dict)
    flames: dict[str, list[Box]] = field(default_factory=dict)
    rankings: dict[Ranking, dict[str, list[tuple[str, float]]]] = field(default_factory=dict)
    omitted: int = 0

    def can_add_to(self, section: Sized) -> bool:
        self.omitted += len(section) >= _MOST
        return len(section) < _MOST


def sections(findings: Findings) -> Sections | None:
    found = Sections()
    rankings = {each.tally: each for observer in observer_catalogue().values() for each in observer.rankings}
    for place, node in findings.nodes.items():
        where = findings.place(*place)
        tallies = {key: _ranked(each, findings.baseline) for key, each in sorted(node.tallies.items())}
        for kind, section in (("functions", found.functions), ("lines", found.lines)):
            cases = {joined(*key[:2]): each for key, each in tallies.items() if key[2] == kind}
            for title, sets in _compared(cases, by_directory=kind == "lines"):
                if found.can_add_to(section):
                    section[joined(where, title)] = Overlaps.of(sets)
        for (benchmark, case, kind), each in tallies.items():
            if kind == "made" and found.can_add_to(found.calls):
                found.calls[joined(where, benchmark, case)] = Calls.of(each, tallies[benchmark, case, "allowed"])
            for platform, tally in each.items():
                title = joined(where, benchmark, case, platform)
                if kind == "stacks" and found.can_add_to(found.flames):
                    found.flames[title] = boxes(tally.amounts)
                if (ranking := rankings.get(kind)) and found.can_add_to(found.rankings.setdefault(ranking, {})):
                    found.rankings[ranking][title] = _largest(tally, ranking)
    return None if found == Sections() else found


def _ranked(tallies: ByPlatform, baseline: str | None) -> ByPlatform:
    return {name: tallies[name] for name in sorted(tallies, key=lambda name: platforms.rank(name, baseline))}


def _largest(tally: Tally, ranking: Ranking) -> list[tuple[str, float]]:
    scale = 100 / (tally.amounts.total() or 1) if ranking.as_percent else 1 / tally.trials
    return [(name, scale * amount) for name, amount in tally.amounts.most_common(_RANKED)]


def _compared(cases: dict[str, ByPlatform], by_directory: bool) -> Iterator[tuple[str, dict[str, ReachedCode]]]:
    """Over all cases, only platforms that ran every one: one with fewer would seem to reach less."""
    parts = grouped((platform, tally.reach) for each in cases.values() for platform, tally in each.items())
    united = {platform: reduce(or_, reaches) for platform, reaches in parts.items() if len(reaches) == len(cases)}
    if united and len(cases) > 1:
        yield _EVERY_CASE, united
    for directory in reduce(or_, united.values(), ReachedCode()).directories() if by_directory else []:
        yield joined(_EVERY_CASE, f"in {directory}/"), {name: each.within(directory) for name, each in united.items()}
    for title, each in cases.items():
        yield title, {platform: tally.reach for platform, tally in each.items()}
