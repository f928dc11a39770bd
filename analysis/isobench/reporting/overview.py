"""Every benchmark's headline metrics relative to the baseline, and their geometric mean."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import pandas as pd

from isobench.reading.series import grouped
from isobench.reporting.charts import file_names
from isobench.reporting.findings import Findings, Quantity
from isobench.statistics.geometric_mean import Estimate, Term, geometric_mean
from isobench.statistics.summary import NO_RATIO, Summary
from isobench.text import abridged, counted, metric_words
from isobench_model.units import usual_direction

NAME, MEAN = "overview", "Geometric mean"
NOT_MEASURED, FAILED, NO_DIRECTION = "not measured", "failed", "no direction"
COLUMNS = (
    *("campaign", "node", "platform", "label", "baseline", "level", "benchmark", "case", "metric", "better"),
    *("ratio", "ratio_low", "ratio_high", "performance", "performance_low", "performance_high", "in_mean", "doubt"),
)
_MOST_ROWS = 80
_FARTHEST = 70  # the logarithm of a ratio; far beyond it, an axis would overflow
_ABSENT = Estimate(math.nan, math.nan, math.nan)


@dataclass(frozen=True)
class Ratio:
    """Of one platform to the baseline, in one metric of one case."""

    quantity: Quantity
    summary: Summary | None
    doubt: str
    """Why it is no judgement of the platform."""

    @property
    def measured(self) -> Estimate:
        return Estimate(each.ratio, each.ratio_low, each.ratio_high) if (each := self.summary) else _ABSENT

    @cached_property
    def performance(self) -> Estimate:
        """Above 1 is better."""
        return self.measured.inverse if direction(self.quantity) == "lower" else self.measured

    @property
    def can_be_drawn(self) -> bool:
        return 0 < self.measured.value < math.inf

    def term(self, weight: float = 1) -> Term:
        # What follows a slash is one of several results of a trial.
        return Term(self.performance, weight, (self.quantity.benchmark, self.quantity.case.partition("/")[0]))


@dataclass(frozen=True)
class Mark:
    """One platform's place in a row."""

    performance: Estimate = _ABSENT
    cases: tuple[float, ...] = ()
    """The performance in each, if there are several."""
    doubt: str = ""

    @property
    def is_absent(self) -> bool:
        return math.isnan(self.performance.value)


@dataclass(frozen=True)
class Row:
    benchmark: str
    metric: str
    better: str
    marks: dict[str, Mark]
    is_in_the_mean: bool = True
    """With all of its cases."""

    @property
    def label(self) -> str:
        return f"{self.benchmark}: {metric_words(self.metric)}" if self.benchmark else MEAN


@dataclass(frozen=True)
class Overview:
    """Of one node. Nodes and campaigns are never pooled."""

    campaign: str
    node: str
    baseline: str
    labels: dict[str, str]
    """Of the platforms and the baseline."""
    ratios: dict[str, list[Ratio]]
    """By platform, one for each of the same quantities."""

    @cached_property
    def shared(self) -> set[int]:
        """The indices of the quantities that all share. A platform with no sound ratio at all has no say."""
        sound = [{at for at, each in enumerate(own) if not each.doubt} for own in self.ratios.values()]
        return set.intersection(*filter(None, sound)) if any(sound) else set()

    @cached_property
    def shared_benchmarks(self) -> list[str]:
        return list(dict.fromkeys(self.quantities[at].benchmark for at in sorted(self.shared)))

    @cached_property
    def quantities(self) -> list[Quantity]:
        return [each.quantity for each in next(iter(self.ratios.values()))]

    @cached_property
    def means(self) -> dict[str, Estimate]:
        """Each benchmark counts once, and within it each metric, however many cases it has."""
        shared = {at: self.quantities[at] for at in sorted(self.shared)}
        cases = Counter((each.benchmark, each.metric) for each in shared.values())
        metrics = Counter(benchmark for benchmark, _ in cases)
        weights = {at: 1 / metrics[each.benchmark] / cases[each.benchmark, each.metric] for at, each in shared.items()}
        return {
            platform: geometric_mean(own[at].term(weight) for at, weight in weights.items())
            for platform, own in self.ratios.items()
            if weights and not any(own[at].doubt for at in weights)
        }

    @cached_property
    def rows(self) -> list[Row]:
        indices = grouped(((each.benchmark, each.metric), at) for at, each in enumerate(self.quantities))
        rows = [
            Row(
                *name,
                direction(self.quantities[own[0]]),
                {platform: _mark([ratios[at] for at in own]) for platform, ratios in self.ratios.items()},
                self.shared.issuperset(own),
            )
            for name, own in indices.items()
        ]
        return [row for alike in grouped((row.benchmark, row) for row in rows).values() for row in alike]

    @cached_property
    def mean_rows(self) -> list[Row]:
        marks = {name: Mark(self.means[name]) if name in self.means else Mark(doubt="none") for name in self.ratios}
        return [Row("", "", "higher", marks)] if self.means else []

    @property
    def drawn_rows(self) -> list[Row]:
        return [*self.rows[:_MOST_ROWS], *self.mean_rows]

    @property
    def axis_label(self) -> str:
        if not any(row.better for row in self.rows):
            return f"Ratio to {self.labels[self.baseline]} (log scale)"
        return f"Performance relative to {self.labels[self.baseline]} (log scale, higher is better)"

    @property
    def notes(self) -> list[str]:
        marks = [mark for row in self.rows for mark in row.marks.values() if not mark.is_absent]
        doubts = dict.fromkeys(each.doubt for own in self.ratios.values() for each in own if each.doubt)
        hidden, shared = len(self.rows) - _MOST_ROWS, counted(len(self.shared_benchmarks), "benchmark")
        sentences = {
            "Lines are 95% intervals.": any(math.isfinite(each.performance.low) for each in marks),
            "Where lower is better, the ratio is inverted.": any(row.better == "lower" for row in self.rows),
            "A marker is the geometric mean of its cases, which are the ticks.": any(each.cases for each in marks),
            f"The mean weights {shared} alike.": len(self.shared_benchmarks) > 1,
            "* Not wholly in the mean.": self.means and not all(row.is_in_the_mean for row in self.rows),
            f"† Doubtful, or without some cases: {abridged(list(doubts), 5)}.": any(each.doubt for each in marks),
            f"{hidden:,} more rows are in the figure's data.": hidden > 0,
        }
        return [" ".join(sentence for sentence, applies in sentences.items() if applies)]

    def row_label(self, row: Row) -> str:
        return row.label + "*" * (bool(self.means) and not row.is_in_the_mean)

    @cached_property
    def span(self) -> tuple[float, float]:
        """The logarithms of the axis's ends."""
        marks = (mark for row in self.drawn_rows for mark in row.marks.values())
        values = [math.log(each) for mark in marks for each in (*mark.performance, *mark.cases) if 0 < each < math.inf]
        low, high = max(min([*values, -0.05]), -_FARTHEST), min(max([*values, 0.05]), _FARTHEST)
        return low - 0.08 * (high - low), high + 0.08 * (high - low)

    def table(self) -> pd.DataFrame:
        rows = [
            (self.campaign, self.node, platform, self.labels[platform], self.baseline, *cells)
            for platform in self.ratios
            for cells in self._cells(platform)
        ]
        return pd.DataFrame(rows, columns=list(COLUMNS))

    def _cells(self, platform: str) -> Iterator[tuple[object, ...]]:
        has_a_mean = platform in self.means
        for at, each in enumerate(self.ratios[platform]):
            names = each.quantity.benchmark, each.quantity.case, each.quantity.metric, direction(each.quantity)
            yield "case", *names, *each.measured, *each.performance, has_a_mean and at in self.shared, each.doubt
        for row in (*self.rows, *self.mean_rows):
            mark, level = row.marks[platform], "metric" if row.benchmark else "mean"
            ratio = mark.performance.inverse if row.better == "lower" else mark.performance
            figures = *ratio, *mark.performance, has_a_mean and row.is_in_the_mean
            yield level, row.benchmark, "", row.metric, row.better, *figures, mark.doubt


def overviews(findings: Findings, places: Collection[tuple[str, str]] | None = None) -> list[Overview]:
    """Of each node on which some platform has a ratio to the baseline."""
    found, baseline, shown = [], findings.baseline or "", findings.presentation
    for place, quantities in grouped(((each.campaign, each.node), each) for each in findings.leading).items():
        if places is not None and place not in places:
            continue
        names = [name for name in findings.platforms_of(place, quantities) if name != baseline]
        ratios = {name: [ratio_of(each, name, findings) for each in quantities] for name in names}
        if any(each.can_be_drawn for own in ratios.values() for each in own):
            found.append(Overview(*place, baseline, {name: shown.label(name) for name in (baseline, *names)}, ratios))
    return found


def by_file_name(found: list[Overview], findings: Findings) -> dict[str, Overview]:
    """The first is plain `overview`."""
    places = ("", *(findings.place(each.campaign, each.node) for each in found[1:]))
    return dict(zip(file_names((place, NAME) for place in places), found, strict=False))


def direction(quantity: Quantity) -> str:
    return quantity.better or usual_direction(quantity.unit)


def ratio_of(quantity: Quantity, platform: str, findings: Findings) -> Ratio:
    if not (summary := quantity.foremost(platform)):
        return Ratio(quantity, None, FAILED if findings.failed_trials(quantity.key(platform)) else NOT_MEASURED)
    chosen = summary.series
    if not (base := summary.baseline) or not 0 < summary.ratio < math.inf:
        return Ratio(quantity, summary, ", ".join(sorted(chosen.condition)) or NO_RATIO)
    flags = {*chosen.condition, *base.condition} or ({*chosen.flags, *base.flags} if summary.rule.no_verdict else ())
    doubts = {
        ", ".join(sorted(flags)): flags,
        "failed trials": chosen.failed or base.failed,
        "split by flags": any(len(quantity.by_platform[each.key.platform]) > 1 for each in (chosen, base)),
        NO_DIRECTION: not direction(quantity),
    }
    return Ratio(quantity, summary, next((doubt for doubt, applies in doubts.items() if applies), ""))


def _mark(ratios: list[Ratio]) -> Mark:
    """Of the sound cases, or else of the doubtful ones."""
    sound = [each for each in ratios if not each.doubt]
    if not (drawn := sound or [each for each in ratios if each.can_be_drawn]):
        return Mark(doubt=ratios[0].doubt)
    cases = tuple(each.performance.value for each in drawn) if len(drawn) > 1 else ()
    partial = f"{len(drawn)} of {len(ratios)} cases" if len(drawn) < len(ratios) else ""
    return Mark(geometric_mean(each.term() for each in drawn), cases, drawn[0].doubt or partial)


def ratio_ticks(span: tuple[float, float], most: float) -> list[float]:
    """Round ratios around 1, no closer to each other than the axis's length divided by `most`."""
    low, high = span
    ladders = [[1 + step * at for at in range(-9, 10)] for step in (0.02, 0.05, 0.1) if step * 9 > high - low]
    ladders += [[0.2, 0.4, 0.6, 0.8, 1, 1.5, 2, 3, 4]] if low > -2 and high < 1.5 else []
    ladders += [[0.25, 0.5, 0.75, 1, 1.5, 2, 4]] if low > -2 and high < 1.5 else []
    ladders += [[2.0**power for power in range(-3, 6)]] if low > -2.5 and high < 3.7 else []
    ladders += [[factor * 10.0**power for power in range(-4, 5) for factor in (1, 3)]] if high - low < 9 else []
    ladders += [[10.0**power for power in range(-300, 301, step)] for step in (1, 2, 3, 6, 15, 60, 300)]
    for ladder in ladders:
        ticks = [each for each in ladder if low <= math.log(each) <= high]
        if all(math.log(right / left) * most >= high - low for left, right in pairwise(ticks)):
            return ticks
    return [1]
