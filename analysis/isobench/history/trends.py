"""How a metric's level moved over the campaigns, and how far it scatters where it did not move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from isobench.gate.shift import LEAST_BORROWED, usual_variance
from isobench.history.segmentation import LEAST_VARIANCE, Stretch, fitted, misfit, segment, step_penalty
from isobench.reading.series import Floats, grouped

MOST_IN_A_LEVEL = 8
STEP, CREEP = "step", "creep"
_ZERO = 1e-3  # has no logarithm, and stands at this share of the least median above it
_LEAST_WEIGHT = 1e-3
_DOUBT = 6  # variances of added misfit, within which a place is at least a twentieth as likely as the best
_QUARTILES, _QUARTILES_APART = np.array([0.25, 0.5, 0.75]), 1.349  # standard deviations


class Change(NamedTuple):
    kind: str
    since: int
    """The last point that is surely before it."""
    at: int
    """Where a step is likeliest, or where creep ends."""
    until: int
    """The first point that surely shows all of it."""


@dataclass(frozen=True)
class Trend:
    levels: Floats
    """The logarithm of each campaign's median."""
    floor: float
    """The level that stands for zero."""
    errors: Floats
    """The variance of each level, as its own runs suggest it."""
    copies: int
    usual: float = math.nan
    """The variance between campaigns that was expected."""
    stretches: tuple[Stretch, ...] = ()

    @cached_property
    def weights(self) -> Floats:
        """A campaign whose runs scatter unusually cannot show a change as well as the others."""
        return (self.usual / np.maximum(self.errors, self.usual)).clip(_LEAST_WEIGHT)

    @cached_property
    def fit(self) -> Floats:
        return fitted(self.levels, self.weights, list(self.stretches))

    @property
    def fitted_values(self) -> Floats:
        return np.where(self.fit > self.floor + 1e-9, np.exp(self.fit), 0)

    @cached_property
    def scatter(self) -> tuple[float, int]:
        """The variance about the fit and its degrees of freedom. The latest is on trial, and so has no say."""
        last = len(self.levels) - 1
        before = [each._replace(stop=min(each.stop, last)) for each in self.stretches if each.start < last]
        degrees = last - self.copies - sum(1 + each.creeps for each in before)
        if degrees < 1:
            return math.nan, 0
        return misfit(self.levels[:last], self.weights[:last], before) / degrees, degrees

    @cached_property
    def early(self) -> int:
        """How many of the first points make up the early level."""
        most = min(max((len(self.levels) - 1) // 2, 1), MOST_IN_A_LEVEL, self.stretches[0].stop)
        return self._unmoved(self.fit[:most])

    @cached_property
    def recent(self) -> int:
        """And how many of the last are at the latest's."""
        most = min(len(self.levels) - max(self.early, self.stretches[-1].start), MOST_IN_A_LEVEL)
        return self._unmoved(self.fit[::-1][:most])

    def _unmoved(self, fit: Floats) -> int:
        return int(np.count_nonzero(abs(fit - fit[0]) <= math.sqrt(self.usual)))

    @cached_property
    def changes(self) -> list[Change]:
        """Where creep begins or ends, a jump that chance explains is a part of the creep."""
        least_jump = math.sqrt(step_penalty(len(self.levels)) * self.usual)
        spans = {each: [each.start, each.stop - 1] for each in self.stretches if each.creeps}
        steps = []
        for before, after in pairwise(self.stretches):
            is_clear = abs(self.fit[after.start] - self.fit[after.start - 1]) > least_jump
            if is_clear or not (before.creeps or after.creeps):
                steps.append(self._step(before, after))
            elif after.creeps:
                spans[after][0] -= 1
            else:
                spans[before][1] += 1
        creep = [Change(CREEP, since, until, until) for since, until in spans.values()]
        return sorted([*steps, *creep], key=lambda each: each.at)

    def _step(self, before: Stretch, after: Stretch) -> Change:
        """With the places nearby that fit almost as well, or the wrong change of set-up would take the blame."""

        def doubtful(points: range, other: float) -> int:
            own = np.array(points, dtype=int)
            added = self.weights[own] * ((self.levels[own] - other) ** 2 - (self.levels[own] - self.fit[own]) ** 2)
            return int(np.flatnonzero(added.cumsum() < _DOUBT * self.usual).max(initial=-1)) + 1

        at = after.start
        earlier = 0 if before.creeps else doubtful(range(at - 1, before.start, -1), self.fit[at])
        later = 0 if after.creeps else doubtful(range(at, after.stop - 1), self.fit[at - 1])
        return Change(STEP, at - 1 - earlier, at, at + later)

    @property
    def moved(self) -> float:
        """From its first level to its last."""
        return float(self.fit[-1] - self.fit[0])

    def with_a_step(self, direction: int) -> "Trend":
        """At the likeliest place in its last stretch."""
        *others, (start, stop, creeps) = self.stretches
        if creeps or stop - start < 2:
            return self
        weights, before = self.weights[start:], self.weights[start:].cumsum()[:-1]
        excess = (weights * (self.fit[start:] - self.levels[start:])).cumsum()[:-1]
        place = start + 1 + int(np.argmax(direction * excess / np.sqrt(before * (weights.sum() - before))))
        return replace(self, stretches=(*others, Stretch(start, place), Stretch(place, stop)))


def fit_trends(tracks: Sequence[Sequence[Floats]], assumed_shift: float) -> list[Trend]:
    """`tracks` has each campaign's runs, of which none is negative.

    The first pass expects the assumed shift. The second expects what the first found in all the metrics.
    """
    trends = [_unfitted(each) for each in tracks]
    own = np.array([np.median(each.errors) for each in trends])
    trends = _segmented(trends, assumed_shift**2 + own, LEAST_BORROWED)
    if not (seen := [each.scatter for each in trends if each.scatter[1]]):
        return trends
    variances, degrees = zip(*seen, strict=True)
    usual, trust = usual_variance(np.array(variances), np.array(degrees), math.nan)
    return trends if math.isnan(usual) else _segmented(trends, np.maximum(usual, own), trust)


def _unfitted(campaigns: Sequence[Floats]) -> Trend:
    quartiles = np.empty((len(campaigns), len(_QUARTILES)))
    for rows in grouped((len(each), row) for row, each in enumerate(campaigns)).values():
        quartiles[rows] = np.quantile([campaigns[row] for row in rows], _QUARTILES, axis=1).T
    medians = quartiles[:, 1]
    floor = math.log(min(medians[medians > 0].tolist(), default=1)) + math.log(_ZERO)
    with np.errstate(divide="ignore"):
        low, levels, high = np.log(quartiles.T).clip(floor)
    variances = ((high - low) / _QUARTILES_APART) ** 2
    # A few runs may agree by luck. A median varies pi/2 times as much as a mean.
    errors = math.pi / 2 * np.maximum(variances, np.median(variances)) / [len(each) for each in campaigns]
    varied = [each.tobytes() for each, spread in zip(campaigns, variances, strict=True) if spread]
    return Trend(levels, floor, errors, copies=len(varied) - len(set(varied)))


def _segmented(trends: list[Trend], usual: Floats, trust: float) -> list[Trend]:
    usual = usual.clip(LEAST_VARIANCE)
    trends = [replace(each, usual=variance) for each, variance in zip(trends, usual.tolist(), strict=True)]
    for rows in grouped((len(each.levels), row) for row, each in enumerate(trends)).values():
        levels, weights = (
            np.array([trends[row].levels for row in rows]),
            np.array([trends[row].weights for row in rows]),
        )
        for row, stretches in zip(rows, segment(levels, weights, usual[rows], trust), strict=True):
            trends[row] = replace(trends[row], stretches=tuple(stretches))
    return trends
