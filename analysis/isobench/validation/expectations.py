"""Whether a node's versions and settings are what the user expects."""

import difflib
import operator
import re
from collections.abc import Callable, Iterator
from fnmatch import fnmatchcase

from isobench.validation.checks import FAIL, PASS, Check

_COMPARISONS: dict[str, Callable[[tuple[int, ...], tuple[int, ...]], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_BOUND = re.compile(r"([<>]=?)\s*v?(\d+(?:\.\d+)*)")
# Debian puts an epoch first, and 0.0~ ahead of a date.
_VERSION = re.compile(r"(?:\d+:)?(?:0\.0~|v)?(\d+(?:\.\d+)*)(?![\dx])")


def expected(node: str, facts: dict[str, str], expectations: dict[str, str]) -> Iterator[Check]:
    known = {name.removeprefix("node.").casefold(): value for name, value in facts.items() if name.startswith("node.")}
    for name, value in facts.items():
        if component := re.fullmatch(r"platforms\.\w+\.(versions\.\w+)", name):
            known.setdefault(component[1], value)
    for name, wanted in expectations.items():
        key = name.casefold().removeprefix("node.")
        if key not in known:
            offer = "".join(f" Did you mean {each}?" for each in difflib.get_close_matches(key, known, n=1, cutoff=0.8))
            status, detail = FAIL, f"Expected {wanted}, but nothing of that name was found on the node.{offer}"
        elif key.startswith("tuning.") and key in facts:
            status, detail = FAIL, "A tuning_ setting changed it, so the image's own value was not seen."
        else:
            status, detail = PASS if holds(known[key], wanted) else FAIL, f"It is {known[key]}; expected {wanted}."
        yield Check(node, "", f"expect {name}", status, detail)


def holds(value: str, wanted: str) -> bool:
    """`wanted` is the text, a pattern with `*`, or bounds such as `>=6.1, <6.8`."""
    if not wanted.lstrip().startswith(("<", ">")):
        literal = wanted.strip().casefold().replace("[", "[[]")  # brackets mark the kernel's choice among modes
        return fnmatchcase(value.casefold(), literal)
    version, bounds = _VERSION.match(value), [_BOUND.fullmatch(each.strip()) for each in wanted.split(",")]
    return all(version and bound and _within(_numbers(version[1]), bound[1], _numbers(bound[2])) for bound in bounds)


def _within(version: tuple[int, ...], comparison: str, bound: tuple[int, ...]) -> bool:
    """To as many places as the bound has, so that 6.1.9 is at most 6.1."""
    return _COMPARISONS[comparison]((*version, *[0] * len(bound))[: len(bound)], bound)


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))
