"""Numbers and untrusted text, made fit for people to read."""

import math
import re
import textwrap
from collections.abc import Collection, Sequence
from itertools import zip_longest

ABSENT = "-"
WIDTH = 120
_GAP = "  "
_PREFIXES = {-9: "n", -6: "µ", -3: "m", 0: "", 3: "k", 6: "M", 9: "G", 12: "T", 15: "P"}
# A user's own unit may carry a prefix already, so only ours are given one.
_EXPONENTS = {"s": (-9, 0), "B": (0, 15), "B/s": (0, 15), "bit/s": (0, 15), "op/s": (0, 15), "FLOP/s": (0, 15)}


def printable(text: str) -> str:
    """Spells out control characters, so that a name cannot move the cursor or forge a line."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)


def markdown_text(text: str) -> str:
    """For a line or a cell. GitHub finds mentions and references even in escaped text, so a joiner breaks those."""
    escaped = re.sub(r"([\\`*_\[\]<>|&~$!:@#])", r"\\\1", printable(text))
    return re.sub(r"(?i)([@#]|\bwww|\bgh(?=-\d))", r"\1&#8288;", escaped)


def prefixed(magnitude: float, unit: str) -> tuple[float, str]:
    """The divisor and the unit that suit values of about this magnitude."""
    if unit not in _EXPONENTS or not magnitude:
        return 1, unit
    lowest, highest = _EXPONENTS[unit]
    exponent = min(max(3 * math.floor(math.log10(abs(magnitude)) / 3), lowest), highest)
    return 10.0**exponent, _PREFIXES[exponent] + unit


def number(value: float, digits: int = 4) -> str:
    if math.isnan(value):
        return ABSENT
    if not 1e-4 <= abs(value) < 1e12:
        return f"{value:.{digits}g}"
    return f"{value:.{max(digits - 1 - math.floor(math.log10(abs(value))), 0)}f}"


def amount(value: float, unit: str) -> str:
    if math.isnan(value):
        return ABSENT
    divisor, shown = prefixed(value, unit)
    return f"{number(value / divisor)} {shown}".strip()


def interval(low: float, high: float, digits: int = 4) -> str:
    return ABSENT if math.isnan(low) else f"[{number(low, digits)}, {number(high, digits)}]"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def joined(*names: str) -> str:
    return " / ".join(filter(None, names))


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def metric_words(name: str) -> str:
    """A metric or a setting as a paper would print it."""
    return re.sub(r"\biops\b", "IOPS", name.replace("_", " "))


def abridged(names: Sequence[str], shown: int = 1) -> str:
    return ", ".join(names[:shown]) + (f" and {len(names) - shown:,} more" if len(names) > shown else "")


def wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text), WIDTH, initial_indent=indent, subsequent_indent=indent + _GAP, break_on_hyphens=False
    )


def aligned(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> list[list[str]]:
    """Each row as lines of an indented table. The widest columns wrap to fit; those in `right` align right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [min(max(map(len, column)), WIDTH) for column in zip(*cells, strict=True)]
    while sum(widths) + len(_GAP) * len(widths) > WIDTH:
        widths[widths.index(max(widths))] -= 1

    def line(parts: Sequence[str]) -> str:
        padded = ((part.rjust if at in right else part.ljust)(widths[at]) for at, part in enumerate(parts))
        return (_GAP + _GAP.join(padded)).rstrip()

    return [[line(parts) for parts in zip_longest(*map(_cell_lines, row, widths), fillvalue="")] for row in cells]


def _cell_lines(cell: str, width: int) -> list[str]:
    return [cell] if len(cell) <= width else textwrap.wrap(cell, width, break_on_hyphens=False)
