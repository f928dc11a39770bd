"""The statistical rule that turns two samples of a metric into a verdict."""

import math
from itertools import count

import numpy as np
from numpy.typing import NDArray

from isobench.stats import Floats
from isobench.stats.median import TAIL
from isobench.stats.ratio import excluded_pairs, ratio_with_bounds

LEVEL = 0.05
# Testing against no change at all would let chance fail up to 1 comparison in 20 once the noise nears the tolerance.
_PROVEN_SHARE = 0.25


def corrected_level(metrics: int) -> float:
    """Bonferroni's correction: the more metrics, the more chances of a false alarm."""
    return min(LEVEL / metrics, TAIL)


def fewest_runs(metrics: int) -> int:
    """The runs on each side below which not even a complete separation of the samples is significant."""
    return next(runs for runs in count(2) if 1 / math.comb(2 * runs, runs) <= corrected_level(metrics))


def enough_runs(base_runs: int, new_runs: int, metrics: int) -> bool:
    return min(base_runs, new_runs) > 1 and excluded_pairs(base_runs, new_runs, corrected_level(metrics)) > 0


def judge(
    base: Floats, new: Floats, tolerance: Floats, better: NDArray[np.str_], metrics: int
) -> tuple[Floats, Floats, Floats, NDArray[np.str_]]:
    """For each row: the ratio new/base, its one-sided 95% bounds, and the verdict, as one of `metrics` judged."""
    ratio, (low, sure_low), (high, sure_high) = ratio_with_bounds(base, new, [LEVEL, corrected_level(metrics)])
    fell = (ratio < 1 - tolerance) & (sure_high < 1 - _PROVEN_SHARE * tolerance)
    rose = (ratio > 1 + tolerance) & (sure_low > 1 + _PROVEN_SHARE * tolerance)
    higher, lower = better == "higher", better == "lower"
    # With no direction, either change could be the bad one.
    holds = (lower | (low >= 1 - tolerance)) & (higher | (high <= 1 + tolerance))
    verdicts = np.select(
        [
            np.full(len(ratio), not enough_runs(base.shape[1], new.shape[1], metrics)),
            (higher & fell) | (lower & rose),
            (higher & rose) | (lower & fell),
            holds,
        ],
        ["inconclusive", "worse", "better", "same"],
        "inconclusive",
    )
    return ratio, low, high, verdicts
