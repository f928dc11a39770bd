"""Everything that a report says, before it takes the form of a page, a table or a figure."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

from isobench.calibration import judging
from isobench.claims.replication import Replication, replications
from isobench.claims.study import Study
from isobench.reading import swept
from isobench.reading.campaigns.nodes import Failure, Node
from isobench.reading.campaigns.traits import DIRECT_IO, FORCED
from isobench.reading.dataset import Dataset
from isobench.reading.flags import CACHED, NOISY
from isobench.reading.series import Key, grouped, representative, split_series
from isobench.reporting import setup
from isobench.reporting.palette import Style, platform_styles
from isobench.reporting.presentation import Presentation
from isobench.reporting.scheduling import how_it_ran
from isobench.statistics import outlying_nodes
from isobench.statistics.summary import (
    BOUND,
    DEFAULT_BASELINE,
    NO_RATIO,
    NODES_DIFFER,
    OWN_TAIL,
    RATIOS_DIFFER,
    TOO_FEW_RUNS,
    Summary,
    choose_baseline,
    summarize,
)
from isobench.text import abridged, amount, counted, interval, joined, number, prefixed
from isobench.validation.checks import JSON_FILE, Validation, read_validation
from isobench_model.schedule import FEWEST_RUNS

WARNINGS = {
    TOO_FEW_RUNS: f"A median has no 95% interval with fewer than {FEWEST_RUNS} runs.",
    "drift": "Values rise or fall with run order. The figure is the change from the first half to the second.",
    "two modes": "The runs form two groups, so the median describes neither well.",
    "split by flags": "Runs with different flags measured different things, so each group has its own row.",
    "trial medians": "Each trial printed this metric several times. The median of its values counts as one run.",
    "repetitions recur": "Runs share a repetition number. If their settings differ, give each its own case.",
    "copies": "This many rows are copies of other rows, and were left out.",
    "retried": "This many trials failed and were run again later than the run order had planned.",
    NO_RATIO: "This series and the baseline's did not measure the same thing.",
    BOUND: "The client was the bottleneck on one side, so the ratio is only an upper or a lower bound.",
    OWN_TAIL: "Some runs are this many times the median. The baseline has no such runs.",
    NODES_DIFFER: "The nodes that shared the campaign gave different values. The interval takes in each one's median.",
    RATIOS_DIFFER: "The nodes that shared the campaign gave different ratios. The interval takes in each one's.",
}
_VISIBLE_GAP = 0.05
_MOST_GAPS = 10


@dataclass(frozen=True)
class Quantity:
    """One metric of one case on one node, across platforms."""

    summaries: list[Summary]
    campaign: str
    node: str
    benchmark: str
    case: str
    metric: str

    def key(self, platform: str) -> Key:
        return Key(self.campaign, self.node, self.benchmark, self.case, self.metric, platform)

    @cached_property
    def by_platform(self) -> dict[str, list[Summary]]:
        """A platform has several where its runs differ in their flags."""
        return grouped((each.series.key.platform, each) for each in self.summaries)

    def foremost(self, platform: str) -> Summary | None:
        """The one that stands for the platform where there is room for only one."""
        if not (own := self.by_platform.get(platform)):
            return None
        chosen = representative([each.series for each in own])
        return next(each for each in own if each.series is chosen)

    @property
    def unit(self) -> str:
        return self.summaries[0].series.unit

    @property
    def better(self) -> str:
        return next((each.series.better for each in self.summaries if each.series.better), "")


@dataclass(frozen=True)
class Findings:
    dataset: Dataset
    summaries: list[Summary]
    baseline: str | None
    precision: float
    replications: list[Replication]
    presentation: Presentation = field(default_factory=Presentation)

    @classmethod
    def of(cls, dataset: Dataset, baseline: str | None, precision: float, study: Study | None = None) -> "Findings":
        """`study` stands in for the claims that the campaigns hold."""
        series = split_series(dataset.measurements)
        baseline = choose_baseline(series, baseline)
        summaries = summarize(series, baseline, precision)
        return cls(dataset, summaries, baseline, precision, replications(dataset, series, study))

    def presented_as(self, wish: Presentation) -> "Findings":
        return replace(self, presentation=wish.among({*self.styles, *self.failed_platforms}))

    @cached_property
    def presented(self) -> "Findings":
        """With only the chosen platforms, in their order. Ratios are still to the baseline."""
        if not (ranks := {name: at for at, name in enumerate(self.presentation.chosen)}):
            return self
        shown = ([each for each in own.summaries if each.series.key.platform in ranks] for own in self.quantities)
        ordered = (sorted(own, key=lambda each: ranks[each.series.key.platform]) for own in shown)
        return replace(self, summaries=[each for own in ordered for each in own])

    @cached_property
    def platforms(self) -> list[str]:
        return self.presentation.ordered({each.series.key.platform for each in self.summaries}, self.baseline)

    @cached_property
    def quantities(self) -> list[Quantity]:
        groups = grouped((each.series.key[:5], each) for each in self.summaries)
        return [Quantity(summaries, *key) for key, summaries in groups.items()]

    @cached_property
    def leading(self) -> list[Quantity]:
        return [each for each in self.quantities if each.summaries[0].series.headline]

    @cached_property
    def settings(self) -> dict[tuple[str, ...], swept.Settings]:
        """Those that were swept, by campaign, node, benchmark and case."""
        return swept.by_case(self.dataset.measurements)

    @cached_property
    def styles(self) -> dict[str, Style]:
        return platform_styles(self.dataset.measurements["platform"].unique())

    @cached_property
    def nodes(self) -> dict[tuple[str, str], Node]:
        """The nodes of campaign folders, by the campaign's name and their own."""
        return {(campaign.name, node.name): node for campaign in self.dataset.campaigns for node in campaign.nodes}

    @property
    def failures(self) -> list[Failure]:
        return [failure for node in self.nodes.values() for failure in node.failures]

    @property
    def failed_platforms(self) -> set[str]:
        return {name for node in self.nodes.values() for name in node.failed_platforms}

    @cached_property
    def alike_failures(self) -> dict[tuple[str, str], list[Failure]]:
        """By what ran, and why it failed."""
        return grouped(
            ((joined(self.place(*place), each.platform, each.benchmark, each.case), each.reason), each)
            for place, node in self.nodes.items()
            for each in node.failures
        )

    def failed_trials(self, key: Key) -> list[Failure]:
        node = self.nodes.get((key.campaign, key.node))
        return node.failures_of(key.platform, key.benchmark, key.case) if node else []

    def platforms_of(self, place: tuple[str, str], quantities: list[Quantity]) -> list[str]:
        """Those to show beside one node's quantities, with any whose trials all failed."""
        measured = {name for each in quantities for name in each.by_platform}
        failed = node.failed_platforms if (node := self.nodes.get(place)) else set()
        return self.presentation.ordered(measured | failed, self.baseline)

    @cached_property
    def left_out(self) -> list[tuple[str, str]]:
        """Each platform that was selected and not run, or not on some benchmark, with the reason."""
        found: dict[str, dict[str, None]] = {}
        for place, node in self.nodes.items():
            partly = ((name, f"{what} is not supported. {why}") for (name, what), why in node.unsupported.items())
            for platform, reason in (*node.left_out.items(), *partly):
                found.setdefault(joined(self.place(*place), platform), {})[reason] = None
        return [(name, " ".join(reasons)) for name, reasons in found.items()]

    @cached_property
    def outlying(self) -> outlying_nodes.OutlyingNodes:
        return outlying_nodes.find([each.series for each in self.summaries], self.nodes)

    @cached_property
    def validations(self) -> list[Validation]:
        folders = (campaign.folder for campaign in self.dataset.campaigns)
        return [read_validation(folder) for folder in folders if (folder / JSON_FILE).is_file()]

    @cached_property
    def calibration(self) -> list[judging.Result]:
        return [result for campaign in self.dataset.campaigns for result in judging.judge(campaign)]

    @cached_property
    def direct_io_notes(self) -> list[str]:
        """Where isobench made I/O direct, and why any stayed cached."""
        forced = {name for node in self.nodes.values() for name in node.traits.platforms_with(DIRECT_IO, FORCED)}
        changed = "isobench set O_DIRECT on the runtime's own descriptors, so that direct I/O reached the device."
        notes = [f"{', '.join(sorted(forced))}: {changed}"] if forced else []
        why = {
            platform: evidence[0].partition(": ")[2]
            for node in self.nodes.values()
            for (flag, platform), evidence in node.flagged.items()
            if flag == CACHED
        }
        return [*notes, *(f"{platform} is cached: {reason}." for platform, reason in sorted(why.items()))]

    @cached_property
    def places(self) -> list[tuple[str, str]]:
        return list(dict.fromkeys([*self.nodes, *((each.campaign, each.node) for each in self.quantities)]))

    @cached_property
    def _several_campaigns(self) -> bool:
        return len({campaign for campaign, _ in self.places}) > 1

    def place(self, campaign: str, node: str) -> str:
        """As much of the campaign and node as it takes to tell them from the others."""
        return joined(campaign if self._several_campaigns else "", node if len(self.places) > 1 else "")

    @cached_property
    def test_disks(self) -> dict[str, str]:
        """Each one that was measured, with the places that have it."""
        disks = grouped((setup.measured_disk(node), self.place(*place)) for place, node in self.nodes.items())
        return {disk: abridged(places, _MOST_GAPS) for disk, places in disks.items() if disk}

    @cached_property
    def caveats(self) -> list[str]:
        """What the reader must know before trusting the table, failures and flags aside."""
        notes = [
            f"{joined(self.place(campaign, ''), node.name)}: the journal holds {node.finished:,} of "
            f"{counted(node.planned, 'planned trial')}."
            for (campaign, _), node in self.nodes.items()
            if node.finished < node.planned
        ]
        notes += [
            f"{joined(self.place(campaign, ''), node.name)}: it rebooted between trials ({len(node.boots)} boots)."
            for (campaign, _), node in self.nodes.items()
            if len(node.boots) > len(node.shares or [node]) and node.facts.get("reset") != "reboot"
        ]
        notes += [
            joined(self.place(*place), sentence) for place, node in self.nodes.items() for sentence in how_it_ran(node)
        ]
        notes += [
            f"{joined(self.place(campaign.name, ''), name)} has no results: {reason}"
            for campaign in self.dataset.campaigns
            for name, reason in campaign.absent.items()
        ]
        notes += [
            f"{joined(self.place(campaign, ''), node.name)}: the records of {counted(len(node.recovered), 'trial')}"
            " are missing, so their values were taken from the folder's measurements.csv."
            for (campaign, _), node in self.nodes.items()
            if node.recovered
        ]
        notes += [
            f"{joined(self.place(campaign, ''), node.name)}: the test disk is a volume over unlike disks, so its"
            " results belong to none of them. Measure one, with testbed_disk_dir or testbed_disk_device."
            for (campaign, _), node in self.nodes.items()
            if setup.has_unlike_disks(node)
        ]
        folders = {campaign.name for campaign in self.dataset.campaigns}
        if gaps := [gap.sentence for gap in self.dataset.gaps if gap.campaign not in folders]:
            notes.append(f"The table lacks {abridged(gaps, _MOST_GAPS)}")
        if not self.summaries:
            return [*notes, "No trial has given a measurement."]
        notes += self.direct_io_notes
        leading = [summary for each in self.leading for summary in each.summaries]
        if not self.baseline:
            notes.append(
                f"There is no {DEFAULT_BASELINE} baseline, so no ratios. Choose another platform with --baseline."
            )
        elif alone := sum(each.baseline is None and each.series.key.platform != self.baseline for each in leading):
            notes.append(f"No ratio for {counted(alone, 'median')}: {self.baseline} did not measure the same case.")
        if unlike := self._ratios_unlike_medians(leading):
            notes.append(
                f"In {counted(unlike, 'row')}, the ratio is not the platform's median divided by {self.baseline}'s."
                f" That is expected when runs vary widely: isobench divides single runs by {self.baseline}'s,"
                " and shows the middle of those ratios."
            )
        if short := sum(math.isnan(each.low) for each in leading):
            notes.append(
                f"No interval for {short:,} of {len(leading):,} medians: an interval needs at least {FEWEST_RUNS} runs."
            )
        if wide := [each.runs_needed for each in leading if math.inf > each.half_width > self.precision]:
            notes.append(
                f"The interval is wider than ±{self.precision * 100:g}% for {len(wide):,} of {len(leading):,} medians; "
                f"the widest would need about {max(wide):,.0f} runs."
            )
        return notes

    def _ratios_unlike_medians(self, summaries: list[Summary]) -> int:
        """With wide or two-mode runs, a reader who checks a ratio by division would take it for a mistake."""
        medians = {id(each.series): each.median for each in self.summaries}
        return sum(
            abs(each.ratio * medians[id(each.baseline)] - each.median) > _VISIBLE_GAP * abs(each.median)
            for each in summaries
            if each.baseline
        )

    @cached_property
    def flag_counts(self) -> dict[str, Counter[str]]:
        """By flag: the platforms that carry it, and in how many series."""
        pairs = grouped((flag, each.series.key.platform) for each in self.summaries for flag in each.series.flags)
        return {flag: Counter(pairs[flag]) for flag in sorted(pairs)}


def median_cells(summary: Summary) -> tuple[str, str]:
    """The median with its unit, and its interval in the same unit."""
    divisor, _ = prefixed(summary.median, summary.series.unit)
    return amount(summary.median, summary.series.unit), interval(summary.low / divisor, summary.high / divisor)


def ratio_cells(summary: Summary) -> tuple[str, str]:
    if math.isnan(summary.ratio):
        return "", ""
    bounds = "" if math.isnan(summary.ratio_low) else f"[{_ratio(summary.ratio_low)}, {_ratio(summary.ratio_high)}]"
    return bound_sign(summary) + _ratio(summary.ratio), bounds


def bound_sign(summary: Summary) -> str:
    return "≥" if summary.rule.may_be_higher else "≤" if summary.rule.may_be_lower else ""


def _ratio(value: float) -> str:
    """Three decimals on both sides of 1, so that an overhead of 0.4% does not read as none."""
    return number(value, 4 if 1 <= value < 10 else 3)


def flag_labels(summary: Summary) -> list[str]:
    noisy = summary.series.noisy
    return [f"{flag} {sum(noisy)}/{len(noisy)}" if flag == NOISY else flag for flag in summary.series.flags]


def remarks(summary: Summary) -> list[str]:
    """Flags and warnings. A missing interval already shows that runs are too few."""
    return [*flag_labels(summary), *(warning for warning in summary.warnings if warning != TOO_FEW_RUNS)]
