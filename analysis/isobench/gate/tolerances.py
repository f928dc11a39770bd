"""Tolerances for single metrics: read from a YAML file, or derived from two campaigns that should agree."""

import glob
import math
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import yaml

from isobench.errors import InputError
from isobench.gate.name_index import NameIndex, common
from isobench.reading.documents import Document, read_yaml
from isobench.reading.method_one import as_latency
from isobench.reading.series import Key
from isobench_model.shares import share

DEFAULT_TOLERANCE = 0.05
WIDEST_DERIVED = 0.5
_SELECTORS = ("platform", "benchmark", "case", "metric")
# One pair of campaigns shows only one draw of the shift between campaigns, and a later pair must fit its own
# shift, its chance error and its interval inside the tolerance.
_SHIFTS, _HALF_WIDTHS = 2, 3


@dataclass(frozen=True)
class Rule:
    patterns: dict[str, str]
    tolerance: float
    place: str


def name_matches(name: str, pattern: str) -> bool:
    """Letter case is ignored, as it is in a measurements CSV."""
    return fnmatchcase(name.casefold(), pattern.casefold())


def read_rules(path: Path) -> list[Rule]:
    entries = read_yaml(path)
    if not isinstance(entries, list) or not entries:
        raise InputError(
            f"{path}: line 1: expected a YAML list of entries such as `- {{metric: read_iops, tolerance: 8%}}`"
        )
    return [_rule(Document.of(entry, f"{path}: entry {number}")) for number, entry in enumerate(entries, 1)]


def _rule(entry: Document) -> Rule:
    for name in entry.content:
        if name not in (*_SELECTORS, "tolerance"):
            raise InputError(
                f"{entry.place}: there is no key {name!r}; the keys are {', '.join(_SELECTORS)} and tolerance"
            )
    text = entry.get("tolerance", str)
    try:
        tolerance = share(text)
    except ValueError as expected:
        raise InputError(f"{entry.place}: the tolerance is {text[:40]!r}; it must be {expected}") from None
    return Rule({name: entry.get(name, str) for name in _SELECTORS if name in entry.content}, tolerance, entry.place)


def match_rules(rules: list[Rule], keys: list[Key]) -> tuple[list[Rule | None], list[Rule]]:
    """For each key the last rule that matches it, and the rules that match none."""
    if not rules:
        return [None] * len(keys), []
    named = [Key("", "", *key[2:]) for key in keys]  # nodes share their rules
    # One for fio's latency holds for its completion part too, which once went by that name.
    rows = [(key, each) for key in dict.fromkeys(named) for each in {key, key._replace(metric=as_latency(key.metric))}]
    indices = {name: NameIndex([getattr(each, name) for _, each in rows]) for name in _SELECTORS}
    winners: dict[Key, Rule] = {}
    is_used: dict[frozenset[tuple[str, str]], bool] = {}
    for rule in reversed(rules):
        if (patterns := frozenset(rule.patterns.items())) not in is_used:
            found = common([indices[name].rows(pattern) for name, pattern in patterns or [("metric", "*")]])
            is_used[patterns] = bool(found)
            for row in found:
                winners.setdefault(rows[row][0], rule)
    return [winners.get(key) for key in named], [
        rule for rule in rules if not is_used[frozenset(rule.patterns.items())]
    ]


def covering_margin(ratio: float, low: float, high: float) -> float:
    """The change, as a logarithm, within which campaigns that differ as these two do would pass."""
    return _SHIFTS * abs(math.log(ratio)) + _HALF_WIDTHS * math.log(high / low) / 2


def tolerance_for(margin: float, better: str) -> float:
    return -math.expm1(-margin) if better == "higher" else math.expm1(min(margin, 100))


def as_percentage(tolerance: float, decimals: int = 1) -> str:
    """Rounded up."""
    return f"{math.ceil(round(tolerance * 10 ** (2 + decimals), 6)) / 10**decimals:g}%"


def rules_as_yaml(tolerances: dict[Key, float]) -> str:
    """Where several nodes measured a metric, the widest of their tolerances holds."""
    widest: dict[tuple[str, ...], float] = {}
    for key, tolerance in tolerances.items():
        names = tuple(glob.escape(getattr(key, name)) for name in _SELECTORS)
        widest[names] = max(widest.get(names, 0), tolerance)
    entries = [
        dict(zip(_SELECTORS, names, strict=True), tolerance=as_percentage(tolerance))
        for names, tolerance in widest.items()
    ]
    return yaml.safe_dump(entries, sort_keys=False, default_flow_style=None, width=1000)
