"""Runs that lie far beyond all of another sample's. A median or a rank does not show how far."""

import numpy as np
from numpy.typing import NDArray
from scipy import special

from isobench.reading.series import Floats
from isobench.statistics.median import TAIL
from isobench.statistics.ratio import logarithms

_FEWEST = 2  # one is an outlier, which chance gives either side
_SHARE = 0.05
_DEVIATIONS = 5
_MAD_TO_SIGMA = 1.4826


def tails(base: Floats, new: Floats, tolerance: Floats) -> tuple[Floats, Floats]:
    """For each row, where new's low and its high tail lie, as ratios to base's median. NaN unless base lacks it."""
    ours, theirs = logarithms(base), logarithms(new)
    spread = np.maximum(_spread(ours), _spread(theirs))
    margin = np.maximum(2 * np.log1p(tolerance), _DEVIATIONS * spread)[:, None]
    with np.errstate(over="ignore"):
        return np.exp(-_high_tail(-ours, -theirs, margin)), np.exp(_high_tail(ours, theirs, margin))


def _spread(rows: Floats) -> Floats:
    spread: Floats = _MAD_TO_SIGMA * np.median(np.abs(rows - np.median(rows, axis=1, keepdims=True)), axis=1)
    return spread


def _high_tail(base: Floats, new: Floats, margin: Floats) -> Floats:
    centre, sizes = np.median(base, axis=1, keepdims=True), (base.shape[1], new.shape[1])
    strays = (new > centre + margin).sum(axis=1)
    beyond_all = (new > base.max(axis=1, keepdims=True) + margin).sum(axis=1)
    further = (beyond_all >= _SHARE * sizes[1]) | _outnumber(beyond_all, np.zeros_like(beyond_all), *sizes)
    further &= beyond_all >= _FEWEST
    # A few such runs in the base do not cover for many.
    more = (strays >= _FEWEST) & _outnumber(strays, (base > centre + margin).sum(axis=1), *sizes)
    middle = sizes[1] - 1 - np.where(further, beyond_all, strays) // 2
    position = np.take_along_axis(np.sort(new), middle[:, None], axis=1) - centre
    return np.where(further | more, position[:, 0], np.nan)


def _outnumber(
    in_new: NDArray[np.int64], in_base: NDArray[np.int64], base_runs: int, new_runs: int
) -> NDArray[np.bool_]:
    """Whether chance seldom deals that many of them to the new side."""
    share = new_runs / (base_runs + new_runs)
    return np.asarray((in_new > 0) & (special.bdtrc(np.maximum(in_new - 1, 0), in_new + in_base, share) <= TAIL))
