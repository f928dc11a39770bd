"""What a unit says about a metric, where the input says no more."""

import re

TIMES = frozenset({"s", "ms", "us", "µs", "μs", "ns"})
# Not every rate is a throughput: more errors or context switches a second are no improvement.
_THROUGHPUT = re.compile(r"[kmgt]?i?(b|bits?|ops?|flop|req)/s|iops", re.IGNORECASE)
_DECIMAL = {"": 1, "k": 10**3, "K": 10**3, "M": 10**6, "G": 10**9, "T": 10**12}
_BINARY = {"Ki": 2**10, "Mi": 2**20, "Gi": 2**30, "Ti": 2**40}
_UNPREFIXED: dict[str, tuple[str, float]] = {
    **{unit: (unit, 1) for unit in ("%", "count", "ratio", "s")},
    **{f"{prefix}s": ("s", factor) for prefix, factor in (("m", 1e-3), ("u", 1e-6), ("µ", 1e-6), ("n", 1e-9))},
    **{prefix + unit: (unit, factor) for unit in ("B", "B/s") for prefix, factor in (_DECIMAL | _BINARY).items()},
    **{prefix + unit: (unit, factor) for unit in ("bit/s", "op/s", "FLOP/s") for prefix, factor in _DECIMAL.items()},
}
_SPELLINGS = {
    "^μ": "µ",
    r"sec(ond)?s?$": "s",
    r"(bits/s|bps)$": "bit/s",
    r"(?i)bytes?(?=/s$|$)": "B",
    r"(?i)(ops|req(uests|s)?)/s$|iops$|rps$": "op/s",
}


def unprefixed(unit: str) -> tuple[str, float]:
    """The unit that results are kept in, and the factor to it. Letter case counts: Mb is not MB."""
    if unit not in _UNPREFIXED:
        raise ValueError("s, B, B/s, bit/s, op/s, FLOP/s, %, count or ratio, with any prefix as in ms, MB/s or MiB/s")
    return _UNPREFIXED[unit]


def as_printed(unit: str, expected: str = "") -> tuple[str, float]:
    """As `unprefixed`, for the spellings of tools. A prefix alone, as in 12.5k, is of a count or its rate."""
    if unit in _DECIMAL and expected in ("count", "op/s"):
        return expected, _DECIMAL[unit]
    if unit in ("m", "min") and expected == "s":
        return "s", 60
    for pattern, usual in _SPELLINGS.items():
        unit = re.sub(pattern, usual, unit)
    return unprefixed(unit)


def usual_direction(unit: str) -> str:
    if unit in TIMES:
        return "lower"
    return "higher" if _THROUGHPUT.fullmatch(unit) else ""
