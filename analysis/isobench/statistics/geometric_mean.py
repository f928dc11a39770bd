"""The weighted geometric mean of ratios, with an interval that is built from theirs."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def inverse(self) -> "Estimate":
        return Estimate(*(1 / each if each else math.inf for each in (self.value, self.high, self.low)))


class Term(NamedTuple):
    estimate: Estimate
    weight: float
    trials: Hashable
    """The same for terms that the same trials measured."""


def geometric_mean(terms: Iterable[Term]) -> Estimate:
    """The errors of separate trials add in squares. Those of one trial's metrics may move together, so they add up."""
    logarithm = total = 0.0
    below: dict[Hashable, float] = defaultdict(float)
    above: dict[Hashable, float] = defaultdict(float)
    for (value, low, high), weight, trials in terms:
        total += weight
        logarithm += weight * math.log(value)
        below[trials] += weight * math.log(value / low) if low else math.inf
        above[trials] += weight * math.log(high / value)
    reaches = (0, -math.hypot(*below.values()), math.hypot(*above.values()))
    return Estimate(*(math.exp((logarithm + each) / total) for each in reaches))
