"""perf's samples as shares by category, and as stacks for a flame graph."""

import functools
import re
from collections import Counter
from pathlib import Path

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers import guest
from isobench.reading.observers.compressed import records
from isobench.reading.observers.observer import UNRESOLVED, Breakdown, Observation, Observer, Ranking, Tally
from isobench.reading.observers.profile_rules import UNMATCHED, Frame, Stack, read_rules

PREFIX = "profile_"
KERNEL_MARK = "_[k]"
_FEWEST_SAMPLES, _MOSTLY = 100, 0.5
_UNKNOWN = "[unknown]"
Symbols = dict[tuple[str, str], str]
"""By address and file."""
_HEAD = re.compile(r"(.*?) *(\d+) *")
_FRAME = re.compile(r"\s+([0-9a-f]+) (.*?) \(([\[/].*|[^()]*)\)")
_KERNEL_START = 1 << 63


def read(trial: Trial, outcome: Outcome) -> Observation:
    event = trial.observed("profile").get("event", str)
    table = read_rules(trial.plan.observing.profile_rules, "the plan's observing.profile_rules")
    rules = [rule for rule in table if rule.event in ("", event)]
    weights, samples = read_samples(trial.output("observer-profile.txt.gz"), _go_symbols(trial))
    facts = {"profile_event": event if event == "cycles" else f"{event}, as the node has no cycle counter"}
    counted = Reading("", f"{PREFIX}samples", samples, "count", "")
    if samples < _FEWEST_SAMPLES:
        return Observation([counted], facts=facts | {"profile": f"left out under {_FEWEST_SAMPLES} samples"})
    by_category = dict.fromkeys([*(rule.category for rule in rules), UNMATCHED], 0)
    folded: Counter[str] = Counter()
    for stack, weight in weights.items():
        by_category[next((rule.category for rule in rules if rule.matches(stack)), UNMATCHED)] += weight
        folded["\n".join([stack.thread, *map(_label, reversed(stack.frames))])] += weight
    total = weights.total()
    shares = [Reading("", PREFIX + name, 100 * weight / total, "%", "") for name, weight in by_category.items()]
    tallies = {"stacks": Tally(folded)} | ({"guest": Tally(places)} if (places := guest.places(trial)) else {})
    return Observation(
        [*shares, counted], frozenset(each.metric for each in shares), facts, tallies, _unresolved(weights)
    )


def _go_symbols(trial: Trial) -> Symbols:
    path = trial.output("observer-profile-symbols.txt.gz")
    rows = (line.split("\t") for line in records(path, "\n")) if path.exists() else ()
    return {(row[0], row[1]): row[2] for row in rows if len(row) == 3}


def _unresolved(weights: Counter[Stack]) -> dict[str, str]:
    """Either of two signs: where the samples were taken, and the frames of their whole stacks."""
    places = frames = unknown = 0
    for stack, weight in weights.items():
        places += weight * (not stack.frames or stack.frames[0].symbol == _UNKNOWN)
        frames += weight * len(stack.frames)
        unknown += weight * sum(frame.symbol == _UNKNOWN for frame in stack.frames)
    for share, what in ((places / weights.total(), "samples"), (unknown / (frames or 1), "stack frames")):
        if share > _MOSTLY:
            return {UNRESOLVED: f"{share:.0%} of the profile's {what} have no symbol"}
    return {}


def read_samples(path: Path, symbols: Symbols | None = None) -> tuple[Counter[Stack], int]:
    """The sum of each stack's periods, and the number of samples."""
    weights: Counter[Stack] = Counter()
    samples, frame = 0, functools.lru_cache(maxsize=1 << 16)(functools.partial(_frame, symbols or {}))

    @functools.lru_cache(maxsize=1 << 12)
    def read_frames(text: str) -> tuple[Frame, ...]:
        return tuple(frame(line) for line in text.split("\n") if line)

    for sample in records(path, "\n\n"):
        head, _, frames = sample.partition("\n")
        if "PERF_RECORD_LOST" in head:
            raise InputError("perf lost samples, so the profile would be skewed")
        if not (found := _HEAD.fullmatch(head)) or not int(found[2]):
            raise InputError(f"{path.name}: {head[:80]!r} is not the start of a sample")
        weights[Stack(found[1].strip(), read_frames(frames))] += int(found[2])
        samples += 1
    return weights, samples


def _frame(symbols: Symbols, line: str) -> Frame:
    if not (found := _FRAME.fullmatch(line)):
        raise InputError(f"perf's line {line.strip()[:80]!r} is not a stack frame")
    file = found[3].rpartition("/")[2]
    return Frame(symbols.get((found[1], file), found[2]), file, int(found[1], 16) >= _KERNEL_START)


def _label(frame: Frame) -> str:
    name = f"[{frame.file.strip('[]')}]" if frame.symbol == _UNKNOWN else frame.symbol
    return name + KERNEL_MARK if frame.in_kernel else name


OBSERVER = Observer(
    read=read,
    metrics=("profile_samples", "profile_unmatched", "profile_{category}"),
    slows_the_trial=True,
    needs=("perf",),
    needs_tools_image=True,
    breakdowns=(Breakdown("profile_", "%", "profile", "% of samples"),),
    rankings=(
        Ranking(
            "guest",
            "Inside the guests",
            "Place",
            "% of samples",
            as_percent=True,
            note="Where a guest was when the host interrupted it, by its own kernel's symbols.",
        ),
    ),
)
