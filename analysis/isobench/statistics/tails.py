"""A tail or a second mode that one series has and another lacks."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from isobench.reading.series import Floats, grouped
from isobench.statistics.extreme_runs import tails

_NEGLIGIBLE = 0.05
_FEWEST_RUNS = 4


class Runs(Protocol):
    @property
    def values(self) -> Floats: ...

    @property
    def extremes(self) -> Sequence[Floats]:
        """Where trials have many readings: each trial's low ones, and its high ones."""


class Tails(NamedTuple):
    """As ratios to the base. NaN where there is none."""

    low: float
    high: float

    def worse(self, better: str) -> float:
        """With no direction, either could be the bad one."""
        bad = {"higher": [self.low], "lower": [self.high]}.get(better, [self.high, self.low])
        return next((each for each in bad if not math.isnan(each)), math.nan)


def new_tails(pairs: Sequence[tuple[Runs, Runs]], tolerances: Sequence[float]) -> list[Tails]:
    """For each base and new, the runs of new that lie far from the base's."""
    return _tails(pairs, tolerances, align=False)


def own_tails(pairs: Sequence[tuple[Runs, Runs]]) -> list[Tails]:
    """The same for series that may differ as a whole: as if their medians were equal."""
    return _tails(pairs, [_NEGLIGIBLE] * len(pairs), align=True)


def _tails(pairs: Sequence[tuple[Runs, Runs]], tolerances: Sequence[float], align: bool) -> list[Tails]:
    found = np.full((len(pairs), 2), np.nan)
    sizes = (
        ((len(base.values), len(new.values), min(len(base.extremes), len(new.extremes))), row)
        for row, (base, new) in enumerate(pairs)
    )
    for (*runs, extremes), rows in grouped(sizes).items():
        if min(runs) < _FEWEST_RUNS:
            continue
        base, new = (
            np.array([[pairs[row][side].values, *pairs[row][side].extremes[:extremes]] for row in rows])
            for side in (0, 1)
        )
        if align:
            with np.errstate(divide="ignore", invalid="ignore"):
                scale = np.median(base[:, 0], axis=1) / np.median(new[:, 0], axis=1)
            new = new * np.where(np.isfinite(scale) & (scale > 0), scale, np.nan)[:, None, None]
        usable = np.minimum(base.min(axis=(1, 2)), new.min(axis=(1, 2)))[:, None] >= 0
        for layer in range(1 + extremes):
            low, high = tails(base[:, layer], new[:, layer], np.array([tolerances[row] for row in rows]))
            both = np.column_stack([np.fmin(found[rows, 0], low), np.fmax(found[rows, 1], high)])
            found[rows] = np.where(usable, both, np.nan)
    return [Tails(*row) for row in found.tolist()]
