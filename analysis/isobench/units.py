"""What a unit says about a metric, where the input says no more."""

import re

TIMES = frozenset({"s", "ms", "us", "µs", "μs", "ns"})
# Not every rate is a throughput: more errors or context switches a second are no improvement.
_THROUGHPUT = re.compile(r"[kmgt]?i?(b|bits?|ops?|flop|req)/s|iops", re.IGNORECASE)


def usual_direction(unit: str) -> str:
    if unit in TIMES:
        return "lower"
    return "higher" if _THROUGHPUT.fullmatch(unit) else ""
