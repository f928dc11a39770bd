"""The host kernel's lines and branches that ran more often than in as long an idle time."""

import heapq
import math
import posixpath
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.compressed import records
from isobench.reading.observers.observer import Breakdown, Observation, Observer, Ranking, Tally
from isobench.reading.observers.reached_code import ReachedCode

_Place = TypeVar("_Place", int, str)
_FILE = re.compile(r"^SF:/linux/(.+)", re.MULTILINE)
_LINE = re.compile(r"\nDA:(\d{1,6}),([1-9]\d*)")
_BRANCH = re.compile(r"\nBRDA:(\d+,\w+,\d+),([1-9]\d*)")
_FUNCTION = re.compile(r"\nFNA:\d+,(\d+),(\w+)")
_BUSIEST = 500  # lines of a trial, of which the report shows the first few


@dataclass
class Counts:
    """Lines and branches are by file."""

    lines: defaultdict[str, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    branches: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    calls: Counter[str] = field(default_factory=Counter)


def read(trial: Trial, outcome: Outcome) -> Observation:
    work, idle = (read_tracefile(trial.output(f"observer-{name}.info.gz")) for name in ("coverage", "idle"))
    minutes = max(round(trial.observed("coverage").get("seconds", float) / 60), 1)
    lines = {file: _above(hits, idle.lines[file], minutes) for file, hits in work.lines.items()}
    branches = (_above(hits, idle.branches[file], minutes) for file, hits in work.branches.items())
    reach = ReachedCode({file: sum(1 << line for line in hits) for file, hits in lines.items()})
    counts = {
        "coverage_lines": len(reach),
        "coverage_branches": sum(map(len, branches)),
        **{f"coverage_in_{directory}": len(reach.within(directory)) for directory in reach.directories()},
    }
    readings = [Reading("", metric, count, "count", "lower") for metric, count in counts.items()]
    if (wanted := trial.plan.observing.functions) is None:
        raise trial.lacks("the plan's observing.functions")
    readings += [
        Reading("", f"coverage_calls_{name}", max(work.calls[name] - idle.calls[name], 0), "count", "")
        for name in wanted
        if name in work.calls
    ]
    absent = ", ".join(name for name in wanted if name not in work.calls)
    facts = {"coverage_functions": f"not in the code that was counted: {absent}"} if absent else {}
    places = ((count, file, line) for file, hits in lines.items() for line, count in hits.items())
    busiest = Counter({f"{file}:{line}": count for count, file, line in heapq.nlargest(_BUSIEST, places)})
    headline = frozenset({"coverage_lines", "coverage_branches"})
    return Observation(readings, headline, facts, {"lines": Tally(busiest, reach)})


def _above(work: Counter[_Place], idle: Counter[_Place], minutes: int) -> dict[_Place, int]:
    """Anjali's rule compares hits a minute, rounded up."""
    return {
        place: hits - idle[place]
        for place, hits in work.items()
        if math.ceil(hits / minutes) > math.ceil(idle[place] / minutes)
    }


def read_tracefile(path: Path) -> Counts:
    """A header has a record for each file that includes it, and they add up."""
    counts = Counts()
    for record in records(path, "end_of_record\n"):
        if not (named := _FILE.search(record)):
            raise InputError(f"{path.name}: {record[:80]!r} names no file of the kernel")
        file = posixpath.normpath(named[1])
        lines, branches = counts.lines[file], counts.branches[file]
        for line, hits in _LINE.findall(record):
            lines[int(line)] += int(hits)
        for branch, hits in _BRANCH.findall(record):
            branches[branch] += int(hits)
        for hits, name in _FUNCTION.findall(record):
            counts.calls[name.lower()] += int(hits)
    if not any(counts.lines.values()):
        raise InputError(f"{path.name}: it shows no line as run, which is impossible even on an idle node")
    return counts


OBSERVER = Observer(
    read=read,
    metrics=("coverage_lines", "coverage_branches", "coverage_in_*", "coverage_calls_*"),
    slows_the_trial=True,
    breakdowns=(Breakdown("coverage_in_", "count", "host kernel lines run", "lines, by directory"),),
    rankings=(Ranking("lines", "The busiest lines", "Line", "Hits above idle, in a mean trial"),),
)
