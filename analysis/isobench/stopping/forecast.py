"""The runs that would make an interval narrow enough, if its estimate stays where it is."""

import math
from collections.abc import Callable, Sequence
from functools import cache

from scipy import special

from isobench.reading.designs import Looks
from isobench.statistics.median import TAIL
from isobench.statistics.sequential import tail_at
from isobench_model.schedule import FEWEST_RUNS

_STEP = 20  # a forecast is no finer than this fraction of the runs


def runs_to_settle(
    looks: Looks | None, runs: int, figures: Sequence[float], is_settled: Callable[[float, float], bool]
) -> float:
    """`figures` are the estimate and its bounds. Infinite if the most runs allowed would not do.

    So it is too if the interval is narrow enough already, since then something else is in the way.
    """
    estimate, low, high = figures
    if runs < FEWEST_RUNS:
        return FEWEST_RUNS
    if not looks or math.isnan(low) or is_settled(low, high):
        return math.inf
    later = runs
    while later < looks.most:
        later = min(later + max(later // _STEP, 1), looks.most)
        factor = _width(later, looks) / _width(runs, looks)
        if is_settled(estimate + (low - estimate) * factor, estimate + (high - estimate) * factor):
            return later
    return math.inf


@cache
def _width(runs: int, looks: Looks) -> float:
    return float(-special.stdtrit(runs - 1, tail_at(runs, looks, TAIL)) / math.sqrt(runs))
