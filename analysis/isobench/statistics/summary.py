"""What is known about each series: median, interval, spread, ratio to the baseline, and warnings."""

import math
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from isobench.errors import InputError
from isobench.reading import platforms, swept
from isobench.reading.columns import OF_A_SUMMARY
from isobench.reading.flags import CLIENT_BOUND
from isobench.reading.series import Key, Series, grouped, representative
from isobench.statistics.between_nodes import as_on_one_node, hosts_of
from isobench.statistics.comparability import PLAIN, Comparability, between_platforms
from isobench.statistics.estimates import medians, ratios
from isobench.statistics.median import relative_half_width, runs_needed
from isobench.statistics.shape import drift, two_modes
from isobench.statistics.tails import own_tails
from isobench_model.schedule import FEWEST_RUNS

DEFAULT_BASELINE = "native"
DEFAULT_PRECISION = 0.05
TOO_FEW_RUNS, NO_RATIO, BOUND, OWN_TAIL = "too few runs", "no ratio", "bound", "tail"
NODES_DIFFER, RATIOS_DIFFER = "nodes differ", "ratio differs by node"


@dataclass
class Summary:
    series: Series
    median: float
    low: float
    high: float
    mean: float
    cv: float
    half_width: float
    runs_needed: float
    warnings: list[str] = field(default_factory=list)
    baseline: Series | None = None
    rule: Comparability = PLAIN
    """What its ratio to the baseline can show."""
    ratio: float = math.nan
    ratio_low: float = math.nan
    ratio_high: float = math.nan
    has_a_bad_tail: bool = False


def choose_baseline(series: list[Series], requested: str | None) -> str | None:
    names = sorted({each.key.platform for each in series})
    if requested is None:
        return DEFAULT_BASELINE if DEFAULT_BASELINE in names else None
    requested = platforms.spelled_as_in(names, requested)
    if names and requested not in names:
        raise InputError(f"the baseline {requested!r} has no measurements; choose one of {', '.join(names)}")
    return requested


def summarize(series: list[Series], baseline: str | None, precision: float = DEFAULT_PRECISION) -> list[Summary]:
    """Summaries by campaign, node, benchmark, case and metric as first met, and then by platform, baseline first."""
    if not 0 < precision < 1:
        raise InputError(f"the precision is {precision}, but it must be a share of the median; write 0.05 for 5%")
    summaries: dict[int, Summary] = {}
    for indices in grouped((len(each.values), index) for index, each in enumerate(series)).values():
        summaries.update(zip(indices, _describe([series[index] for index in indices], precision), strict=True))
    by_key = grouped((each.key, each) for each in series)
    for summary in summaries.values():
        key = summary.series.key
        if len(by_key[key]) > 1:
            summary.warnings.append("split by flags")
        if baseline and key.platform != baseline and (candidates := by_key.get(key._replace(platform=baseline))):
            summary.baseline = _fairest_baseline(summary.series, candidates)
    _add_ratios(list(summaries.values()))

    first_met: dict[tuple[str, ...], int] = {}
    for each in series:
        for depth in range(1, len(Key._fields)):
            first_met.setdefault(each.key[:depth], len(first_met))

    ranks = {name: platforms.rank(name, baseline) for name in {each.key.platform for each in series}}

    def place(summary: Summary) -> tuple[object, ...]:
        key = summary.series.key
        levels = [first_met[key[:depth]] for depth in range(1, len(key))]
        return levels, ranks[key.platform], sorted(summary.series.condition)

    return sorted(summaries.values(), key=place)


def to_frame(summaries: list[Summary], settings: dict[tuple[str, ...], swept.Settings]) -> pd.DataFrame:
    """`settings` are those that were swept, by case."""
    rows = []
    for each in summaries:
        series, key = each.series, each.series.key
        rows.append(
            (
                *(key.campaign, key.node, key.platform, key.benchmark, key.case, key.metric),
                *(series.unit, series.better, ";".join(series.flags), len(series.values)),
                *(each.median, each.low, each.high, series.values.min(), series.values.max(), each.mean, each.cv),
                each.baseline.key.platform if each.baseline else "",
                *(each.ratio, each.ratio_low, each.ratio_high, each.runs_needed, ";".join(each.warnings)),
            )
        )
    own = swept.columns(settings.get(each.series.key[:4], {}) for each in summaries)
    return pd.concat([pd.DataFrame(rows, columns=list(OF_A_SUMMARY)), pd.DataFrame(own)], axis="columns")


def _describe(equally_long: list[Series], precision: float) -> list[Summary]:
    samples = np.stack([each.values for each in equally_long])
    count, runs = samples.shape
    median, low, high, nodes_differ = np.array(medians(equally_long)).T
    mean = samples.mean(axis=1)
    cv = np.full(count, np.nan)
    if runs > 1:
        np.divide(samples.std(axis=1, ddof=1), np.abs(mean), out=cv, where=mean != 0)
    half_width = relative_half_width(median, low, high)
    needed = runs_needed(np.full(count, float(runs)), half_width, precision)
    figures = np.column_stack([median, low, high, mean, cv, half_width, needed]).tolist()
    summaries = [Summary(each, *row) for each, row in zip(equally_long, figures, strict=True)]
    for row in np.flatnonzero(nodes_differ):  # which is no drift and no second mode
        series = equally_long[row]
        samples[row] = as_on_one_node(series.values, hosts_of(series.design, series.repetitions))
        summaries[row].warnings.append(NODES_DIFFER)
    for summary, change, split in zip(summaries, drift(samples), two_modes(samples), strict=True):
        if runs < FEWEST_RUNS:
            summary.warnings.append(TOO_FEW_RUNS)
        if change:
            summary.warnings.append(f"drift {change:+.0%}")
        if split:
            summary.warnings.append("two modes")
        if len(summary.series.readings) > runs:
            summary.warnings.append("trial medians")
        if summary.series.renumbered:
            summary.warnings.append("repetitions recur")
        if summary.series.copies:
            summary.warnings.append(f"copies {summary.series.copies}")
        # A median of the trials that survived must say so wherever it is quoted.
        if summary.series.failed:
            summary.warnings.append(f"{summary.series.failed} failed")
        if summary.series.retried:
            summary.warnings.append(f"retried {summary.series.retried}")
    return summaries


def _fairest_baseline(series: Series, candidates: list[Series]) -> Series:
    for condition in (series.condition, series.condition - {CLIENT_BOUND}, frozenset()):
        if alike := [candidate for candidate in candidates if candidate.condition == condition]:
            return representative(alike)
    return representative(candidates)


def _add_ratios(summaries: list[Summary]) -> None:
    pairs = []
    for summary, baseline in ((each, each.baseline) for each in summaries if each.baseline):
        rule = summary.rule = between_platforms(baseline, summary.series)
        if rule.no_ratio:
            summary.warnings.append(f"{NO_RATIO}: {rule.no_ratio}")
        else:
            summary.warnings += [f"{BOUND}: {rule.limited}"] if rule.limited else []
            pairs.append((summary, baseline))
    for (summary, _), ratio in zip(pairs, ratios([(base, each.series) for each, base in pairs]), strict=True):
        if math.isfinite(ratio.value):  # a baseline of zero gives no ratio
            summary.ratio = ratio.value
            bounds = ratio.low, ratio.high
            summary.ratio_low, summary.ratio_high = bounds if math.isnan(ratio.low) else summary.rule.bounds(*bounds)
            summary.warnings += [RATIOS_DIFFER] * ratio.nodes_differ
    for (summary, _), tails in zip(pairs, own_tails([(base, each.series) for each, base in pairs]), strict=True):
        summary.warnings += [f"{OWN_TAIL} at {each:.3g} times" for each in tails if not math.isnan(each)]
        summary.has_a_bad_tail = not math.isnan(tails.worse(summary.series.better))
