"""Decides whether a campaign needs more blocks to reach a given precision."""

import math
from dataclasses import dataclass
from pathlib import Path

from isobench.reading.campaigns.campaign import read_campaign
from isobench.reading.dataset import campaign_measurements
from isobench.reading.series import split_series
from isobench.statistics.median import FEWEST_RUNS
from isobench.statistics.summary import summarize


@dataclass(frozen=True)
class ImpreciseSeries:
    platform: str
    benchmark: str
    case: str
    metric: str
    runs: int
    half_width: float | None
    """As a share of the median. None while there is no interval."""


@dataclass(frozen=True)
class Shortfall:
    series: list[ImpreciseSeries]
    more_blocks: int
    """Zero exactly when `series` is empty."""


def imprecise(campaign: Path, node: str, target: float) -> Shortfall:
    """The node's headline series whose 95% interval has a half-width above `target`, a share of the median.

    A case whose trials all failed has no series, so it does not keep a campaign going.
    """
    measurements = campaign_measurements(read_campaign(campaign, only_node=node))
    summaries = summarize(split_series(measurements[measurements["headline"]]), None, target)
    # A few runs that a flag split off may never be joined by more, so each key is judged by its longest series.
    longest = {each.series.key: each for each in sorted(summaries, key=lambda each: len(each.series.values))}
    series, more_blocks = [], 0
    for key, summary in longest.items():
        if summary.half_width <= target:
            continue
        runs = len(summary.series.values)
        half_width = summary.half_width if math.isfinite(summary.half_width) else None
        series.append(ImpreciseSeries(key.platform, key.benchmark, key.case, key.metric, runs, half_width))
        # Forecasts from few runs are rough and too high, so at most double the runs before looking again.
        most = max(runs, FEWEST_RUNS)
        wanted = most if math.isnan(summary.runs_needed) else int(summary.runs_needed) - runs
        more_blocks = max(more_blocks, min(wanted, most), 1)
    return Shortfall(series, more_blocks)
