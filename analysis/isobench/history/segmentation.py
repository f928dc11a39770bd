"""Splits a sequence of levels into stretches that are each flat or a straight line.

This is optimal partitioning (Jackson et al., 2005) by weighted least squares. docs/history.md says why no library
does it here.
"""

import math
from typing import NamedTuple

import numpy as np

from isobench.reading.series import Floats

_SHORTEST_CREEP = 4
# In variances. A line must beat a step by this much, since it is a step that tells where to look.
_LINE_HANDICAP = 2.0
_RUNGS = 6
LEAST_VARIANCE = 0.004**2  # a machine may be steadier, but a change of about 1% is not worth a look


class Stretch(NamedTuple):
    start: int
    stop: int
    creeps: bool = False


def step_penalty(length: int) -> float:
    """In variances: Schwarz's criterion, raised so that a flat history of many metrics seldom shows any change."""
    return 2 * math.log(length) + 8


def fitted(levels: Floats, weights: Floats, stretches: list[Stretch]) -> Floats:
    fit = np.empty(len(levels))
    for start, stop, creeps in stretches:
        own, weight = levels[start:stop], weights[start:stop]
        fit[start:stop] = weight @ own / weight.sum()
        if creeps:
            time = np.arange(stop - start)
            centred = time - weight @ time / weight.sum()
            fit[start:stop] += centred * ((weight * centred) @ own / (weight @ centred**2))
    return fit


def segment(levels: Floats, weights: Floats, usual: Floats, trust: float) -> list[list[Stretch]]:
    """For each row, whose variance is thought to be near `usual`, with a `trust` in degrees of freedom.

    A step looks like noise until it is found, and noise looks like steps if it is underrated. So each row is split
    under several variances, and the split that is likeliest with the variance unknown is kept.
    """
    length = levels.shape[1]
    penalty, freedom = step_penalty(length), trust + length
    least, most = trust * usual / freedom, (trust * usual + length * levels.var(axis=1)) / freedom
    ladder, chosen = np.geomspace(least, most, _RUNGS).T.clip(LEAST_VARIANCE), []
    for row, splits in enumerate(partition(levels, weights, ladder)):
        scores = {
            split: sum(penalty + each.creeps * (penalty + _LINE_HANDICAP) for each in split)
            + freedom * math.log(trust * usual[row] + misfit(levels[row], weights[row], list(split)))
            for split in dict.fromkeys(map(tuple, splits))
        }
        chosen.append(list(min(scores, key=scores.__getitem__)))
    return chosen


def misfit(levels: Floats, weights: Floats, stretches: list[Stretch]) -> float:
    return float(weights @ (levels - fitted(levels, weights, stretches)) ** 2)


def partition(levels: Floats, weights: Floats, variances: Floats) -> list[list[list[Stretch]]]:
    """For each row and each of its variances, the split with the least misfit and penalties."""
    rows, length = levels.shape
    penalty, time, centred = step_penalty(length), np.arange(length), levels - levels.mean(axis=1, keepdims=True)
    terms = np.stack([weights * each for each in (1, time, time**2, centred, centred * time, centred**2)])
    sums = np.concatenate([np.zeros((len(terms), rows, 1)), terms.cumsum(axis=2)], axis=2)
    shape = (*variances.shape, length + 1)
    best, starts, creeps = np.zeros(shape), np.zeros(shape, int), np.zeros(shape, bool)
    step_cost, line_cost = (each * variances[..., None] for each in (penalty, penalty + _LINE_HANDICAP))
    for stop in range(1, length + 1):
        flat, explained = _misfits(sums[..., stop, None] - sums[..., :stop])
        saving = (explained[:, None] - line_cost).clip(0)
        costs = best[..., :stop] + flat[:, None] - saving + step_cost
        start = costs.argmin(axis=2, keepdims=True)
        starts[..., stop, None], best[..., stop, None] = start, np.take_along_axis(costs, start, 2)
        creeps[..., stop, None] = np.take_along_axis(saving, start, 2) > 0
    return [list(map(_traced, *row)) for row in zip(starts.tolist(), creeps.tolist(), strict=True)]


def _misfits(sums: Floats) -> tuple[Floats, Floats]:
    """For each start of a stretch: its misfit as a flat one, and how much of that a slope explains."""
    weight, _, _, level, _, square = sums
    explained = np.zeros(weight.shape)
    long = np.s_[..., : max(weight.shape[-1] - _SHORTEST_CREEP + 1, 0)]
    total, time, time_square, of_level, product, _ = sums[long]
    spread = time_square - time**2 / total
    np.divide((product - time * of_level / total) ** 2, spread, out=explained[long], where=spread > 0)
    return square - level**2 / weight, explained


def _traced(starts: list[int], creeps: list[bool]) -> list[Stretch]:
    stretches, stop = [], len(starts) - 1
    while stop:
        stretches.append(Stretch(starts[stop], stop, creeps[stop]))
        stop = starts[stop]
    return stretches[::-1]
