"""Volpert's isolation scores (equations 1 to 6, after Krebs), from the steady tenant's use along the ramp.

Loads and uses are shares of the resource. The first load is 0, and the use beside it the baseline.
"""

from collections.abc import Sequence
from itertools import pairwise

_Curve = list[tuple[float, float]]
_SLACK = 0.02  # the baseline is measured, so a ramp that is planned to end at W_dbase misses it a little


def scores(loads: Sequence[float], uses: Sequence[float], threshold: float, revision: int = 2) -> dict[str, float]:
    """A score is left out if the ramp ends before the point that defines it."""
    curve, reference, end = list(zip(loads, uses, strict=True)), uses[0], loads[-1]
    fallen = next((index for index, use in enumerate(uses) if use < (1 - threshold) * reference), None)
    change = loads[fallen - 1] if fallen else 0.0
    found = {
        "I_intFree": _kept_once_disturbed(curve, threshold)
        if revision > 1
        else _above_no_isolation(curve, change, end),
        "I_plr": uses[-1] / reference,
        "I_plr_loss": abs(reference - uses[-1]) / reference,
        "I_ulr": abs(reference - uses[-1]),
        "change_point": change if fallen else end,
    }
    found["S_I"] = similarity(found["I_intFree"], found["I_plr"])
    if (base := change + reference) <= end + _SLACK:
        found["I_base"] = _at(curve, min(base, end)) / reference
        found["I_intBase"] = _above_no_isolation(curve, change, min(base, end))
    if starved := [load for load, use in curve if use <= 0]:
        found["I_end"] = (starved[0] - base) / reference
    return found


def similarity(first: float, second: float) -> float:
    return min(first, second) / max(first, second) if min(first, second) > 0 else 0.0


def _kept_once_disturbed(curve: _Curve, threshold: float) -> float:
    """The area under the use from the change point on, over that under the baseline.

    Equation 6 also takes a triangle from both. Its denominator is then 0 for the paper's own CPU scenarios, and only
    the plain ratio gives the values of Table 4. A step counts in part while the use has moved by less than the
    threshold, so that no score jumps there. The square keeps mere noise from counting for much.
    """
    reference, moved, kept, whole = curve[0][1], 0.0, 0.0, 0.0
    for (left, before), (right, after) in pairwise(curve):
        moved = max(moved, abs(after / reference - 1))
        width = (right - left) * (1 if moved >= threshold else (moved / threshold) ** 2)
        kept, whole = kept + width * (before + after) / 2, whole + width * reference
    return kept / whole if whole else 1.0


def _above_no_isolation(curve: _Curve, start: float, end: float) -> float:
    """1 for a use that stays level, and 0 for one that gives up all that the other tenant takes."""
    reference, span = curve[0][1], end - start
    points = [(start, _at(curve, start)), *(each for each in curve if start < each[0] < end), (end, _at(curve, end))]
    measured = sum((right - left) * (before + after) / 2 for (left, before), (right, after) in pairwise(points))
    # The paper's triangle, cut off where the ramp ends before the use would be gone.
    falling = min(span, reference)
    unisolated = reference * falling - falling**2 / 2
    return (measured - unisolated) / (reference * span - unisolated)


def _at(curve: _Curve, load: float) -> float:
    (left, before), (right, after) = next(pair for pair in pairwise(curve) if load <= pair[1][0])
    return before + (after - before) * (load - left) / (right - left)
