"""Floors and ceilings for metrics, as `validate_limits` states them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase

from isobench.errors import InputError
from isobench.validation.amounts import EXAMPLES, NUMBER, Amount, amount

_FORMS = 'it must be a floor such as ">= 20k", a ceiling such as "< 300ms", or a range such as "1ms..5ms"'
_RANGE = re.compile(rf"({NUMBER})([^\d.]*?)(?:\.\.|-|\u2013|\bto\b)\s*({NUMBER})(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class Bound:
    comparison: str
    amount: Amount
    text: str

    @property
    def is_floor(self) -> bool:
        return self.comparison.startswith(">")

    def admits(self, value: float, unit: str) -> bool:
        edge = self.amount[unit]
        return self.comparison.endswith("=") if value == edge else (value > edge) == self.is_floor


@dataclass(frozen=True)
class Limit:
    name: str
    text: str
    scope: tuple[str, ...]
    """Patterns, each for a platform, a benchmark or a case."""
    metric: str
    bounds: tuple[Bound, ...]

    @property
    def units(self) -> set[str]:
        """Those of the metrics that it can judge."""
        return set(EXAMPLES).intersection(*(bound.amount for bound in self.bounds))

    def covers(self, platform: str, benchmark: str, case: str) -> bool:
        return all(names_any(word, [platform, benchmark, *case.split("/")]) for word in self.scope)

    def misfit(self, units: set[str]) -> str:
        """Why it cannot judge a metric that has these units, in one benchmark or another. Empty if it can."""
        is_bare = "count" in self.units and self.units != set(EXAMPLES)  # a zero is the same in every unit
        if is_bare and len(units) > 1:
            return (
                f"{self.metric} is in {' and in '.join(sorted(units))}, and {self.text!r} does not say which it means."
                " Add the unit, or put the benchmark ahead of the metric."
            )
        if units & self.units:
            return ""
        examples = " or ".join(EXAMPLES.get(unit, unit) for unit in sorted(units))
        return (
            f"{self.metric} is in {' or '.join(sorted(units))}, and {self.text!r} has no unit that surely is of that"
            f" kind. Write it like {examples}."
        )


def names_any(pattern: str, names: Iterable[str]) -> bool:
    return any(fnmatchcase(name.strip().casefold(), pattern) for name in names)


def flattened(given: Mapping[object, object], above: str = "") -> Iterator[tuple[str, str]]:
    """Each limit's name and text. The keys of nested mappings are joined by slashes."""
    for key, value in given.items():
        if isinstance(value, Mapping) and value:
            yield from flattened(value, f"{above}{key}/")
        else:
            parts = value if isinstance(value, list) else [value or ""]
            yield f"{above}{key}", ", ".join(map(str, parts))


def read_limits(given: Iterable[tuple[str, str]]) -> list[Limit]:
    limits: dict[tuple[frozenset[str], str], Limit] = {}
    for name, text in given:
        *scope, metric = words = [word.strip().casefold() for word in name.split("/")]
        if not all(words):
            raise InputError(f"{name!r} must be a metric, with any platform, benchmark or case ahead: podman/read_iops")
        try:
            limit = Limit(name, text, tuple(scope), metric, _bounds(text))
        except ValueError as cause:
            raise InputError(f"{name} is {text!r}; {cause}") from None
        if (earlier := limits.setdefault((frozenset(scope), metric), limit)) is not limit:
            raise InputError(f"{earlier.name} and {name} name the same thing. Give one limit, which may be a range")
    return list(limits.values())


def in_force(limits: list[Limit]) -> list[Bound]:
    """Of the limits that apply to one series. A floor yields to that of a narrower limit, and so does a ceiling."""
    return [
        bound
        for limit in limits
        for bound in limit.bounds
        if not any(
            _is_narrower(other, limit) and bound.is_floor in [each.is_floor for each in other.bounds]
            for other in limits
        )
    ]


def _is_narrower(one: Limit, other: Limit) -> bool:
    return one.metric == other.metric and set(one.scope) > set(other.scope)


def _bounds(text: str) -> tuple[Bound, ...]:
    text = " ".join(text.split()).replace("≥", ">=").replace("≤", "<=")
    if ends := _RANGE.fullmatch(text):
        text = _range_as_bounds(*(part.strip() for part in ends.groups()))
    bounds = []
    for part in re.split(r"(?i)(?:,|\band\b|\s)+(?=[<>])", text):
        if not (found := re.fullmatch(r"([<>]=?)([^<>=]+)", part)):
            raise ValueError(_FORMS)
        bounds.append(Bound(found[1], amount(found[2]), f"{found[1]} {found[2].strip()}"))
    if len({bound.is_floor for bound in bounds}) < len(bounds):
        raise ValueError("it may have one floor and one ceiling")
    if len(bounds) == 2:
        _require_room(*bounds)
    return tuple(bounds)


def _range_as_bounds(low: str, low_unit: str, high: str, high_unit: str) -> str:
    """In 1..5ms the unit is that of both ends."""
    if high_unit and not low_unit and any((plain := amount(low)).values()):
        as_plain, with_the_unit = plain["op/s"], amount(low + high_unit).get("op/s")
        if with_the_unit not in (None, as_plain):
            raise ValueError(f"it may start at {low} or at {low}{high_unit}. Write both ends alike, or use >= and <=")
        low_unit = high_unit
    return f">= {low}{low_unit}, <= {high}{high_unit}"


def _require_room(one: Bound, other: Bound) -> None:
    if not (units := one.amount.keys() & other.amount.keys()):
        raise ValueError("its two ends need units of one kind")
    unit = min(units)
    middle = (one.amount[unit] + other.amount[unit]) / 2
    if not (one.admits(middle, unit) and other.admits(middle, unit)):
        raise ValueError("no value lies in that range")
