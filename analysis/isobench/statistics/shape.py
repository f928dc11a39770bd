"""Signs that one median does not describe a series."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import special

from isobench.reading.series import Floats

# A report holds hundreds of series, so each check is strict, and passes over effects too small to matter.
_DRIFT_LEVEL = 0.002
_NEGLIGIBLE = 0.02
_FEWEST_FOR_DRIFT = 6
_FEWEST_FOR_MODES = 8


def drift(samples: Floats) -> Floats:
    """For rows in run order with a trend: how far the later half lies from the earlier, as a share. Else 0."""
    rows, runs = samples.shape
    if runs < _FEWEST_FOR_DRIFT:
        return np.zeros(rows)
    ranks = pd.DataFrame(samples).rank(axis=1).to_numpy() - (runs + 1) / 2
    order = np.arange(runs) - (runs - 1) / 2
    half = runs // 2
    with np.errstate(divide="ignore", invalid="ignore"):
        spearman = ranks @ order / np.sqrt((ranks**2).sum(axis=1) * (order**2).sum())
        p_value = special.betainc((runs - 2) / 2, 0.5, np.maximum(1 - spearman**2, 0))
        change = np.median(samples[:, -half:], axis=1) - np.median(samples[:, :half], axis=1)
        change /= np.abs(np.median(samples, axis=1))
    return np.where((p_value < _DRIFT_LEVEL) & (np.abs(change) > _NEGLIGIBLE) & np.isfinite(change), change, 0.0)


def two_modes(samples: Floats) -> NDArray[np.bool_]:
    """Whether each row splits into two groups that lie much further apart than their own spread explains."""
    rows, runs = samples.shape
    if runs < _FEWEST_FOR_MODES:
        return np.zeros(rows, dtype=bool)
    centred = np.sort(samples - samples.mean(axis=1, keepdims=True))
    smallest = max(3, runs // 6)  # fewer are outliers, not a mode
    below = np.arange(smallest, runs - smallest + 1)
    sums = centred.cumsum(axis=1)[:, below - 1]
    squares = (centred**2).cumsum(axis=1)
    distance = -sums / below - sums / (runs - below)
    lower_variance = (squares[:, below - 1] - sums**2 / below) / (below - 1)
    upper_variance = (squares[:, -1:] - squares[:, below - 1] - sums**2 / (runs - below)) / (runs - below - 1)
    # The wider group's spread counts, or a long tail would pass for a mode.
    spread = np.sqrt(np.maximum(lower_variance, upper_variance).clip(0))
    # The best split of a flat distribution is 3.5 spreads wide, and chance widens that in short series.
    apart = distance > (4 + 25 / runs) * spread
    matters = distance > _NEGLIGIBLE * np.abs(np.median(samples, axis=1, keepdims=True))
    return np.asarray((apart & matters).any(axis=1))
