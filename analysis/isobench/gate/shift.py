"""How far a metric moves from one campaign to the next on an unchanged machine, beyond what its runs suggest."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import special

from isobench.reading.series import Floats

DEFAULT_SHIFT = 0.015
# In degrees of freedom: how far a shift is trusted that was not learnt, and how much other metrics may say about one.
_ASSUMED_FREEDOM, LEAST_BORROWED, _MOST_BORROWED = 30, 4, 20
_FEWEST_METRICS = 5
_LEAST_VARIANCE, _MOST_VARIANCE = 1e-6, 1  # a count that never varies, or that leaves zero, must not set the scale


@dataclass(frozen=True)
class Shifts:
    """For each metric, the standard deviation of the logarithm of new/base between unchanged campaigns."""

    deviation: Floats
    freedom: Floats
    seen: Floats
    """By its own baselines alone. NaN where it has only one."""

    @property
    def is_learnt(self) -> NDArray[np.bool_]:
        return ~np.isnan(self.seen)

    def __getitem__(self, rows: Sequence[int]) -> "Shifts":
        return Shifts(self.deviation[rows], self.freedom[rows], self.seen[rows])

    def margin(self, run_margin: Floats, level: float) -> Floats:
        """The change that chance exceeds that seldom. A learnt shift already holds the scatter of the runs."""
        own = -special.stdtrit(self.freedom, level) * self.deviation
        both: Floats = np.where(self.is_learnt, np.maximum(own, run_margin), np.hypot(own, run_margin))
        return both


def learn(levels: Sequence[Sequence[float]], assumed: float) -> Shifts:
    """`levels` has, for each metric, the logarithm of its median in each baseline."""
    counts = np.array([len(each) for each in levels])
    seen = np.full(len(levels), np.nan)
    for count in set(counts.tolist()) - {1}:
        rows = np.flatnonzero(counts == count).tolist()
        seen[rows] = np.var([levels[row] for row in rows], axis=1, ddof=1)
    return moderated(seen, counts - 1, 1 + 1 / counts, assumed)


def moderated(seen: Floats, all_degrees: NDArray[np.int64], both_sides: Floats, assumed: float) -> Shifts:
    """`seen` is each metric's variance between campaigns, or NaN. That of new/base is `both_sides` times as large."""
    variance, freedom = np.full(len(seen), assumed**2), np.full(len(seen), float(_ASSUMED_FREEDOM))
    if (several := all_degrees > 0).any():
        own, degrees = seen[several], all_degrees[several]
        usual, borrowed = usual_variance(own, degrees, assumed)
        variance[several] = np.maximum(own, (borrowed * usual + degrees * own) / (borrowed + degrees))
        freedom[several] = borrowed + degrees
        variance[~several] = max(assumed**2, float(np.median(variance[several])))
    return Shifts(np.sqrt(variance * both_sides), freedom, np.sqrt(seen * both_sides))


def usual_variance(variances: Floats, degrees: NDArray[np.int64], assumed: float) -> tuple[float, float]:
    """A few baselines say little about one metric, so the others help, the more so the more alike they are.

    This fits the prior of a moderated t statistic by the moments of the logarithms, as Smyth (2004) does. The second
    result is its weight, in degrees of freedom.
    """
    if len(variances) < _FEWEST_METRICS:
        return assumed**2, LEAST_BORROWED
    logs = np.log(variances.clip(_LEAST_VARIANCE, _MOST_VARIANCE)) - special.digamma(degrees / 2) + np.log(degrees / 2)
    excess = logs.var(ddof=1) - special.polygamma(1, degrees / 2).mean()
    borrowed = float(np.clip(1 + 2 / max(excess, 1e-9), LEAST_BORROWED, _MOST_BORROWED))  # trigamma(x) ~ 1/(x - 1/2)
    return float(np.exp(logs.mean() + special.digamma(borrowed / 2) - np.log(borrowed / 2))), borrowed
