"""What would settle a verdict that the statistics leave open: more runs, more baselines, or another tolerance."""

import math

import numpy as np

from isobench.gate.rule import Figures
from isobench.gate.tolerances import WIDEST_DERIVED, as_percentage, tolerance_for
from isobench.statistics.comparability import Comparability
from isobench.statistics.median import rough_count
from isobench.text import number

_MOST_RUNS_FORECAST = 1000
_ENOUGH_BASELINES = 5


def why_undecided(figures: Figures[float], tolerance: float, better: str, runs: int, shifting: str) -> str:
    """`shifting` is what to say if it is the shift between campaigns that leaves the verdict open."""
    ratio = figures.ratio
    if math.isnan(ratio):
        return "negative values have no ratio"
    if not better and abs(ratio - 1) > tolerance:
        return "it may have changed, but the column `better` does not say whether higher or lower is better"
    falling = better == "higher" or (not better and ratio < 1)
    limit, bound = (1 - tolerance, figures.low) if falling else (1 + tolerance, figures.high)
    beyond, spans = ((each < limit if falling else each > limit) for each in (ratio, bound))
    supported = _supported(tolerance_for(figures.needed_margin, better), tolerance)
    if not spans or (beyond and ratio and abs(math.log(ratio)) <= figures.shift_margin):
        return f"{shifting}{supported}"
    # The bound closes in on the estimate with the square root of the runs.
    shrink = abs(ratio - bound) / abs(ratio - limit) if ratio != limit else math.inf
    needed = max(runs * shrink**2, 2 * runs if beyond else runs + 1)
    if not needed <= _MOST_RUNS_FORECAST:
        forecast = f", and it may take over {_MOST_RUNS_FORECAST:,} runs to settle it"
    else:
        forecast = f"; about {rough_count(np.array(needed)):,.0f} runs on each side may settle it"
    return f"the interval is partly within the tolerance and partly beyond it{forecast}{supported}"


def why_not_comparable(rule: Comparability) -> str:
    if rule.unlike:
        return f"{rule.unlike}; measure both sides under the same conditions"
    return (
        f"{rule.no_ratio}; give the client more CPUs, or run it on a peer"
        if rule.no_ratio
        else f"{rule.untrusted}; measure again"
    )


def describe_tail(ratio: float) -> str:
    return (
        f"some new runs are {number(ratio, 3)} times the base's value, and the base has no such tail or second mode;"
        " run the base more often to see whether it has them too"
    )


def describe_shift(baselines: int) -> str:
    if baselines == 1:
        return (
            "two campaigns of an unchanged machine may differ this much;"
            " give more baselines to show how much this machine's campaigns differ"
        )
    more = "; more baselines may settle it" if baselines < _ENOUGH_BASELINES else ""
    return f"the {baselines} baselines differ too much from each other to give a verdict{more}"


def _supported(tolerance: float, in_force: float) -> str:
    if not tolerance <= WIDEST_DERIVED:
        return "; it varies too much for any useful tolerance"
    return f"; the smallest tolerance that these measurements can support is {as_percentage(tolerance, 0)}" * (
        tolerance > in_force
    )
