"""The Hodges-Lehmann ratio of two samples, with the bounds that invert the Mann-Whitney test."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import numpy as np
from scipy import special

from isobench.reading.series import Floats

_EXACT_PAIRS = 900  # beyond this, U is close to normal, and the normal tails err on the safe side
_SORTED_PAIRS = 250_000
_BATCH_PAIRS = 2_000_000
# Stands for log(0): zero against zero is then a ratio of 1, and against anything else one of 0 or infinity.
_LOG_ZERO = -1e4


def ratio_with_bounds(base: Floats, new: Floats, tails: Sequence[float]) -> tuple[Floats, Floats, Floats]:
    """For each row, new/base, and for each tail a lower and an upper bound that are wrong at most that often.

    Bounds have one row for each tail, and are NaN where there are too few runs. Negative values have no ratio.
    """
    pairs = base.shape[1] * new.shape[1]
    cuts = [excluded_pairs(base.shape[1], new.shape[1], tail) for tail in tails]
    lower = [max(cut - 1, 0) for cut in cuts]
    ranks = [(pairs - 1) // 2, pairs // 2, *lower, *(pairs - 1 - rank for rank in lower)]
    shifts = _ranked_differences(logarithms(base), logarithms(new), ranks)
    shifts[:, (base < 0).any(axis=1) | (new < 0).any(axis=1)] = np.nan
    shifts[2:][np.tile(cuts, 2) == 0] = np.nan
    with np.errstate(over="ignore"):
        low, high = np.split(np.exp(shifts[2:]), 2)
        return np.exp(shifts[:2].mean(axis=0)), low, high


@cache
def excluded_pairs(base_runs: int, new_runs: int, tail: float) -> int:
    """How many of the smallest values of Mann-Whitney's U have, together, a probability within `tail`."""
    pairs = base_runs * new_runs
    if pairs > _EXACT_PAIRS:
        deviation = math.sqrt(pairs * (base_runs + new_runs + 1) / 12)
        return max(math.floor(pairs / 2 + special.ndtri(tail) * deviation + 0.5), 0)
    # The ways to reach each U are the coefficients of a Gaussian binomial coefficient, built here factor by factor.
    ways = [1] + [0] * pairs
    for step in range(1, base_runs + 1):
        for u in range(pairs, new_runs + step - 1, -1):
            ways[u] -= ways[u - new_runs - step]
        for u in range(step, pairs + 1):
            ways[u] += ways[u - step]
    orders = sum(ways)
    return sum(reached / orders <= tail for reached in accumulate(ways))


def logarithms(samples: Floats) -> Floats:
    logs: Floats = np.log(samples, out=np.full(samples.shape, _LOG_ZERO), where=samples > 0)
    return logs


def _ranked_differences(base: Floats, new: Floats, ranks: list[int]) -> Floats:
    pairs = base.shape[1] * new.shape[1]
    if pairs > _SORTED_PAIRS:
        rows = list(zip(np.sort(base), np.sort(new), strict=True))
        return np.array([[_bisect_difference(*row, rank) for row in rows] for rank in ranks])
    batches = []
    for start in range(0, len(base), _BATCH_PAIRS // pairs):
        batch = slice(start, start + _BATCH_PAIRS // pairs)
        differences = (new[batch, :, None] - base[batch, None, :]).reshape(-1, pairs)
        batches.append(np.sort(differences)[:, ranks])
    return np.concatenate(batches).T


def _bisect_difference(base: Floats, new: Floats, rank: int) -> float:
    """Finds one ranked difference of two sorted samples without building them all."""
    low, high = float(new[0] - base[-1]), float(new[-1] - base[0])
    while high - low > 1e-11:
        middle = (low + high) / 2
        if np.searchsorted(new, base + middle, side="right").sum() > rank:
            high = middle
        else:
            low = middle
    return round(high, 10)
