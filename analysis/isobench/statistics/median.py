"""The median, its 95% interval, and the runs that a narrower interval would take."""

import numpy as np
from scipy import special

from isobench.reading.designs import Looks
from isobench.reading.series import Floats
from isobench.statistics.sequential import tail_at
from isobench_model.schedule import FEWEST_RUNS

TAIL = 0.025
_ROUNDING = 1 + 1e-9


def median_interval(samples: Floats, looks: Looks | None = None) -> tuple[Floats, Floats]:
    """Order statistics that hold each row's median at least 95% of the time; NaN where rows are too short."""
    rows, runs = samples.shape
    tail = tail_at(runs, looks, TAIL)
    rank = int(np.count_nonzero(special.bdtr(np.arange(runs // 2), runs, 0.5) <= tail * _ROUNDING))
    if not rank:
        return np.full(rows, np.nan), np.full(rows, np.nan)
    ordered = np.sort(samples, axis=1)
    return ordered[:, rank - 1], ordered[:, -rank]


def relative_half_width(median: Floats, low: Floats, high: Floats) -> Floats:
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(high == low, 0.0, (high - low) / 2 / np.abs(median))


def runs_needed(runs: Floats, half_width: Floats, target: float) -> Floats:
    """Runs in all, as intervals narrow with their square root. NaN where a median of zero leaves nothing to aim at."""
    needed = np.where(half_width <= target, runs, rough_count(runs * (half_width / target) ** 2))
    return np.where(runs < FEWEST_RUNS, FEWEST_RUNS, needed)


def rough_count(forecast: Floats) -> Floats:
    """Rounded up to two digits, since more would claim a precision that no forecast has. NaN for infinity."""
    with np.errstate(invalid="ignore"):
        step = 10 ** np.floor(np.log10(np.maximum(forecast, 10)) - 1)
        rounded: Floats = np.ceil(forecast / step) * step
    return rounded
