"""What a claims file asks of a setting or of a fact about the node."""

import contextlib
import math
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

from isobench.claims.conditions import Condition
from isobench_model.sizes import size

_THRESHOLD = re.compile(r"(above|below|at least|at most|between)\b")
_SIZE = re.compile(r"[\d.]+ ?[kmgt]i?b?\b")


@dataclass(frozen=True)
class WantedValue:
    text: str
    threshold: Condition | None

    @classmethod
    def parse(cls, typed: str) -> "WantedValue":
        """Raises ValueError with the cause."""
        if not _THRESHOLD.match(text := typed.lower()):
            return cls(typed, None)
        return cls(typed, Condition.parse(_SIZE.sub(lambda amount: str(size(amount[0])), text)))

    def is_met_by(self, value: str | None) -> bool:
        """None is a value that is not set."""
        wanted = self.text.lower()
        if wanted == "any":
            return True
        if self.threshold:
            amount = math.inf if value == "unlimited" else comparable(value or "")
            return isinstance(amount, float) and self.threshold.low <= amount <= self.threshold.high
        pattern = wanted.removeprefix("not ").replace("[", "[[]")
        fits = value is not None and (comparable(value) == comparable(pattern) or fnmatchcase(value.lower(), pattern))
        return fits != wanted.startswith("not ")


def comparable(text: str) -> float | str:
    """Equal for two spellings of one value, such as 1g and 1GiB."""
    for read in (float, size):
        with contextlib.suppress(ValueError):
            return float(read(text))
    return text.lower()
