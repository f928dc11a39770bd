"""What a check asks of a number, and whether an interval settles that."""

import math
import re
from dataclasses import dataclass

from isobench_model.spelling import spelling

_NUMBER = r"(\d+(?:\.\d+)?(?:e[-+]?\d+)?)"
_FORMS = {
    "above": (_NUMBER, "above 1"),
    "below": (_NUMBER, "below 0.5"),
    "at least": (_NUMBER, "at least 0.95"),
    "at most": (_NUMBER, "at most 2"),
    "between": (f"{_NUMBER} and {_NUMBER}", "between 2 and 3"),
    "within": (f"{_NUMBER} ?%", "within 2%"),
}


@dataclass(frozen=True)
class Condition:
    text: str
    low: float
    high: float

    @classmethod
    def parse(cls, typed: str) -> "Condition":
        """Raises ValueError with the cause."""
        text = typed.lower()
        operator = re.split(r" *[-+.\d]", text)[0]
        if operator not in _FORMS:
            raise ValueError(f"there is no operator {operator or text!r}. {spelling(operator, _FORMS)}")
        pattern, example = _FORMS[operator]
        if not (found := re.fullmatch(f"{operator} ?{pattern}", text, re.ASCII)):
            raise ValueError(f"{typed!r} must read like {example!r}, with a decimal point and no unit")
        first, last = float(found[1]), float(found.groups()[-1])
        low, high = {
            "above": (math.nextafter(first, math.inf), math.inf),
            "below": (-math.inf, math.nextafter(first, -math.inf)),
            "at least": (first, math.inf),
            "at most": (-math.inf, first),
            "between": (first, last),
            "within": (_rounded(1 - first / 100), _rounded(1 + first / 100)),
        }[operator]
        if low > high:
            raise ValueError(f"{typed!r} must give the smaller number first")
        return cls(text, low, high)

    def settled_by(self, low: float, high: float) -> bool | None:
        """True if all of the interval meets it, False if none does, and else None."""
        low, high = _rounded(low), _rounded(high)
        if self.low <= low and high <= self.high:
            return True
        return False if high < self.low or low > self.high else None


def _rounded(value: float) -> float:
    """A ratio has passed through logarithms, which must not tip one that lies on its threshold."""
    return float(f"{value:.10g}")
