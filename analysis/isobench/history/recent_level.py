"""What the campaigns just before the latest add to its verdict, where no change point parts them from it."""

import math

import numpy as np
from scipy import special

from isobench.gate.judgement import PASSING, Judgement
from isobench.gate.rule import LEVEL, Figures, corrected_level
from isobench.history.trends import Trend
from isobench.text import number

_FEWEST_CAMPAIGNS = 3


def weigh_recent_level(
    judgement: Judgement, figures: Figures[float], trend: Trend, deviation: float, freedom: float, metrics: int
) -> bool:
    """Says whether it decided. `deviation` is that of the logarithm of latest/early, between unchanged campaigns.

    One campaign seldom proves a change near the tolerance, or rules it out. It keeps a veto all the same: the level
    never overrules the latest's own estimate.
    """
    if trend.recent < _FEWEST_CAMPAIGNS or not judgement.better or not 0 < figures.low <= figures.high < math.inf:
        return False
    # From here on, all are logarithms of which more is worse.
    sign = -1 if judgement.better == "higher" else 1
    limit = sign * math.log1p(sign * judgement.tolerance) if sign * judgement.tolerance > -1 else math.inf
    own, own_bound = sign * math.log(figures.ratio), sign * math.log(figures.high if sign > 0 else figures.low)
    early, recent = (
        float(np.average(trend.levels[part], weights=trend.weights[part]))
        for part in (slice(trend.early), slice(-trend.recent, None))
    )
    loss = sign * (recent - early)
    error = deviation * math.sqrt((1 / trend.early + 1 / trend.recent) / (1 / trend.early + 1))
    likely, sure = -special.stdtrit(freedom, [LEVEL, corrected_level(metrics)])
    level = f"the last {trend.recent} campaigns are at {number(math.exp(recent - early), 3)} times the early level"

    is_open = judgement.verdict == "inconclusive"
    if is_open and min(own, loss) > limit and loss > sure * error:
        judgement.verdict = "worse"
        judgement.reasons.append(level)
    elif is_open and max(own, loss + likely * error) <= limit and max(own_bound, own + likely * deviation) <= 2 * limit:
        judgement.verdict = "same"
    elif judgement.verdict != "worse" and loss > limit and own > loss / 2:
        judgement.withhold(PASSING, f"{level}; the next campaign may show whether that lasts")
    else:
        return False
    return True
