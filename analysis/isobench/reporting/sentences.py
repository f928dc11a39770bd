"""What a report found, in three plain sentences."""

import math
from collections import Counter

from isobench.reporting.findings import Findings
from isobench.reporting.overview import NO_DIRECTION, NOT_MEASURED, Overview, Ratio
from isobench.statistics.geometric_mean import Estimate
from isobench.text import abridged, counted, listed, metric_words, number
from isobench_model.schedule import FEWEST_RUNS

_MOST_NAMES, _MOST_MEANS = 4, 3
_WORSE, _BETTER, _UNCLEAR, _FEW_RUNS, _DOUBTFUL = range(5)


def found_in(overview: Overview) -> list[str]:
    return [_overall(overview), _largest_cost(overview), _tally(overview)]


def without_ratios(findings: Findings) -> list[str]:
    names = [findings.presentation.label(name) for name in findings.platforms]
    benchmarks = list(dict.fromkeys(each.benchmark for each in findings.leading))
    if not findings.baseline and len(names) > 1:
        why = "There is no baseline to compare with; choose one with --baseline."
    elif len(names) > 1:
        why = f"No other platform has a result that may be compared with {findings.baseline}'s."
    else:
        why = "With one platform, there is nothing to compare."
    widths = [summary.half_width for each in findings.leading for summary in each.summaries]
    if short := sum(map(math.isnan, widths)):
        spread = f"{short:,} of {counted(len(widths), 'median')} had fewer than the {FEWEST_RUNS} runs of an interval"
    else:
        precise = sum(each <= findings.precision for each in widths)
        within = f"within ±{findings.precision * 100:g}%"
        spread = f"For {precise:,} of {counted(len(widths), 'median')}, the interval is {within}"
    failed = f", and {counted(len(findings.failures), 'trial')} failed" if findings.failures else ""
    return [
        f"This report has {abridged(benchmarks, _MOST_NAMES)} on {abridged(names, _MOST_NAMES)}.",
        why,
        f"{spread}{failed}.",
    ]


def _overall(overview: Overview) -> str:
    if not overview.means:
        return "There is no overall figure, because no result is both sound and shared by all platforms."
    ranked = sorted(overview.means.items(), key=lambda each: -each[1].value)
    shares = [f"{_percent(mean, not at)} for {overview.labels[name]}" for at, (name, mean) in enumerate(ranked)]
    benchmarks, baseline = overview.shared_benchmarks, overview.labels[overview.baseline]
    over = listed(benchmarks) if len(benchmarks) <= _MOST_NAMES else counted(len(benchmarks), "benchmark")
    if len(overview.shared) < len(overview.quantities):
        over = f"{len(overview.shared):,} of {counted(len(overview.quantities), 'result')}, from {over}"
    unjudged = [overview.labels[name] for name in overview.ratios if name not in overview.means]
    without = f"; there is no sound result for {abridged(unjudged, _MOST_NAMES)}" if unjudged else ""
    finding = f"runs from {shares[0]} to {shares[-1]}" if len(shares) > _MOST_MEANS else f"is {listed(shares)}"
    return f"Over {over}, the geometric mean of performance relative to {baseline} {finding}{without}."


def _percent(mean: Estimate, is_first: bool) -> str:
    value, low, high = (number(100 * each, 3) for each in mean)
    if math.isnan(mean.low):
        return f"{value}% (too few runs for an interval)"
    return f"{value}% ({'95% interval ' * is_first}{low} to {high})"


def _largest_cost(overview: Overview) -> str:
    baseline = overview.labels[overview.baseline]
    judged = [(name, each) for name, own in overview.ratios.items() for each in own if _outcome(each) < _FEW_RUNS]
    if not judged:
        return f"No result can show whether a platform is worse than {baseline}."
    # The interval's near end decides, since among many ratios the most extreme is often just the noisiest.
    name, worst = min(judged, key=lambda each: each[1].performance.high)
    if _outcome(worst) != _WORSE:
        return f"In the results that can be judged, no platform is clearly worse than {baseline}."
    value, low, high = (number(each, 3) for each in worst.measured)
    place = " ".join(filter(None, (worst.quantity.benchmark, worst.quantity.case)))
    return (
        f"The largest clear cost is in {place}, where the {metric_words(worst.quantity.metric)} of"
        f" {overview.labels[name]} is {value} times that of {baseline} ({low} to {high})."
    )


def _tally(overview: Overview) -> str:
    ratios = [each for own in overview.ratios.values() for each in own if each.doubt != NOT_MEASURED]
    counts = Counter(map(_outcome, ratios))
    doubts = Counter("unknown direction" if each.doubt == NO_DIRECTION else each.doubt for each in ratios if each.doubt)
    reasons = abridged([doubt for doubt, _ in doubts.most_common()], 3)
    phrases = {
        _WORSE: ("is clearly worse", "are clearly worse"),
        _BETTER: ("is clearly better", "are clearly better"),
        _UNCLEAR: ("shows no clear difference", "show no clear difference"),
        _FEW_RUNS: ("has too few runs to tell", "have too few runs to tell"),
        _DOUBTFUL: (f"cannot be judged ({reasons})",) * 2,
    }
    parts = [
        f"{counts[outcome]:,} {forms[counts[outcome] > 1]}" for outcome, forms in phrases.items() if counts[outcome]
    ]
    return f"Of {counted(len(ratios), 'comparison')} with {overview.labels[overview.baseline]}, {listed(parts)}."


def _outcome(ratio: Ratio) -> int:
    if ratio.doubt:
        return _DOUBTFUL
    _, low, high = ratio.performance
    if math.isnan(low):
        return _FEW_RUNS
    has_a_catch = ratio.summary is not None and (ratio.summary.has_a_bad_tail or ratio.summary.series.retried)
    return _WORSE if high < 1 else _BETTER if low > 1 and not has_a_catch else _UNCLEAR
