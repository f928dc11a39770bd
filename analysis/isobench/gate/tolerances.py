"""Tolerances for single metrics: read from a YAML file, or derived from two campaigns that should agree."""

import glob
import math
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from isobench.completion import as_latency
from isobench.documents import Record, read_yaml
from isobench.errors import InputError
from isobench.series import Key
from isobench.shares import parse_share

DEFAULT_TOLERANCE = 0.05
_SELECTORS = ("platform", "benchmark", "case", "metric")
# One pair of campaigns shows only one draw of the shift between campaigns, and a later pair must fit its own
# shift, its chance error and its interval inside the tolerance.
_SHIFTS, _HALF_WIDTHS = 2, 3


@dataclass(frozen=True)
class Rule:
    patterns: dict[str, str]
    tolerance: float
    place: str

    def matches(self, key: Key) -> bool:
        """One for fio's latency holds for its completion part too, which once went by that name."""
        return any(
            all(name_matches(getattr(named, name), pattern) for name, pattern in self.patterns.items())
            for named in {key, key._replace(metric=as_latency(key.metric))}
        )


def name_matches(name: str, pattern: str) -> bool:
    """Letter case is ignored, as it is in a measurements CSV."""
    return fnmatchcase(name.casefold(), pattern.casefold())


def read_rules(path: Path) -> list[Rule]:
    entries = read_yaml(path)
    if not isinstance(entries, list) or not entries:
        raise InputError(
            f"{path}: line 1: expected a YAML list of entries such as `- {{metric: read_iops, tolerance: 8%}}`"
        )
    return [_rule(Record.of(entry, f"{path}: entry {number}")) for number, entry in enumerate(entries, 1)]


def _rule(entry: Record) -> Rule:
    for name in entry.content:
        if name not in (*_SELECTORS, "tolerance"):
            raise InputError(f"{entry.place}: {name!r} is none of {', '.join(_SELECTORS)} and tolerance")
    text = entry.get("tolerance", str)
    try:
        tolerance = parse_share(text)
    except InputError as error:
        raise InputError(f"{entry.place}: the tolerance {error}") from error
    return Rule({name: entry.get(name, str) for name in _SELECTORS if name in entry.content}, tolerance, entry.place)


def last_match(rules: list[Rule], key: Key) -> Rule | None:
    return next((rule for rule in reversed(rules) if rule.matches(key)), None)


def covering_tolerance(ratio: float, low: float, high: float, better: str) -> float:
    """The tolerance under which campaigns that differ as these two do would pass."""
    margin = _SHIFTS * abs(math.log(ratio)) + _HALF_WIDTHS * math.log(high / low) / 2
    return -math.expm1(-margin) if better == "higher" else math.expm1(margin)


def rules_as_yaml(tolerances: dict[Key, float]) -> str:
    """Where several nodes measured a metric, the widest of their tolerances holds."""
    widest: dict[tuple[str, ...], float] = {}
    for key, tolerance in tolerances.items():
        names = tuple(glob.escape(getattr(key, name)) for name in _SELECTORS)
        widest[names] = max(widest.get(names, 0), tolerance)
    entries = [
        dict(zip(_SELECTORS, names, strict=True), tolerance=f"{math.ceil(round(tolerance * 1000, 6)) / 10:g}%")
        for names, tolerance in widest.items()
    ]
    return yaml.safe_dump(entries, sort_keys=False, default_flow_style=None, width=1000)
