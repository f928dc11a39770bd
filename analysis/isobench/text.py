"""Numbers and untrusted text, made fit for people to read."""

import math
from collections.abc import Collection, Sequence

ABSENT = "-"
_PREFIXES = {-9: "n", -6: "µ", -3: "m", 0: "", 3: "k", 6: "M", 9: "G", 12: "T", 15: "P"}
# A user's own unit may carry a prefix already, so only ours are given one.
_EXPONENTS = {"s": (-9, 0), "B": (0, 15), "B/s": (0, 15), "bit/s": (0, 15), "op/s": (0, 15), "FLOP/s": (0, 15)}


def printable(text: str) -> str:
    """Spells out control characters, so that a name cannot move the cursor or forge a line."""
    if text.isprintable():
        return text
    return "".join(each if each.isprintable() else each.encode("unicode_escape").decode() for each in text)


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


def interval(low: float, high: float, digits: int = 4) -> str:
    return ABSENT if math.isnan(low) else f"[{number(low, digits)}, {number(high, digits)}]"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def joined(*names: str) -> str:
    return " / ".join(filter(None, names))


def aligned(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> list[str]:
    """Rows as lines of a terminal table; `right` lists the columns to align right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell.rjust(widths[column]) if column in right else cell.ljust(widths[column])
            for column, cell in enumerate(row)
        ).rstrip()
        for row in cells
    ]
