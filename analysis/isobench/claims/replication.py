"""A study beside the measurements of one node: its verdicts, its deviations and its published values."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from isobench.claims.deviations import Deviation, deviations
from isobench.claims.judging import VERDICTS, Outcome, Verdict, judge, measured, outcomes
from isobench.claims.reading import read_study
from isobench.claims.results import Results, Unmeasured
from isobench.claims.study import Published, Study, case_name, split_case
from isobench.reading.columns import COLUMNS, UNKNOWN_POSITION
from isobench.reading.dataset import Dataset
from isobench.reading.series import Series, grouped, split_series
from isobench_model.units import usual_direction

CLAIMS_COLUMNS = [
    *("claim", "verdict", "reason", "flags", "threshold", "says", "source", "study", "campaign", "node"),
    "by_platform",
]


@dataclass(frozen=True)
class PublishedAndMeasured:
    published: Published
    median: float
    flags: list[str]


@dataclass(frozen=True)
class Replication:
    results: Results

    @property
    def study(self) -> Study:
        return self.results.study

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return [judge(claim, self.results) for claim in self.study.claims]

    @property
    def tally(self) -> str:
        counts = Counter(each.verdict for each in self.verdicts)
        return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS if counts[verdict])

    @cached_property
    def deviations(self) -> list[Deviation]:
        return deviations(self.study, self.results.sources)

    @cached_property
    def published(self) -> list[PublishedAndMeasured]:
        found = []
        for each in self.study.published:
            try:
                sample = measured(each.selector, self.results)
                comparable = sample.unit == each.unit
                found.append(
                    PublishedAndMeasured(each, sample.median if comparable else math.nan, sorted(sample.flags))
                )
            except Unmeasured:
                found.append(PublishedAndMeasured(each, math.nan, []))
        return found

    def in_the_paper(self, outcome: Outcome) -> float:
        """What the same check gives on the published values, or else what the paper says that it gives."""
        theirs = [each for each in outcomes(outcome.check, self._papers) if not math.isnan(each.estimate)]
        alike = [each for each in theirs if each.case in (outcome.case, outcome.check.of.case) or not outcome.case]
        return alike[0].estimate if len(alike) == 1 else outcome.check.stated or math.nan

    @cached_property
    def _papers(self) -> Results:
        results, rows = Results(self.study, ""), published_rows(self.study)
        results.add(self.study.name, split_series(rows) if len(rows) else [], None, imported=True)
        return results


def replications(dataset: Dataset, series: list[Series], study: Study | None) -> list[Replication]:
    """One for each node of each study. Campaigns that hold different experiments of a node complete each other."""
    stored = {each.name: read_study(each.claims) for each in dataset.campaigns if each.claims and not study}
    if not study and not stored:
        return []
    sources = {(campaign.name, node.name): node for campaign in dataset.campaigns for node in campaign.nodes}
    by_place = grouped(((each.key.campaign, each.key.node), each) for each in series)
    rows = dataset.measurements
    scheduled = set(rows.loc[rows["position"] != UNKNOWN_POSITION, "campaign"])
    gaps = grouped(((gap.campaign, gap.node), gap) for gap in dataset.gaps)
    found: list[Results] = []
    for campaign, node in dict.fromkeys([*sources, *by_place]):
        if not (own := study or stored.get(campaign)):
            continue
        measurements = by_place.get((campaign, node), [])
        experiments = {split_case(each.key.case)[0] for each in measurements}
        alike = (each for each in found if (each.study.content, each.node) == (own.content, node))
        if not (results := next((each for each in alike if not each.experiments & experiments), None)):
            found.append(results := Results(own, node))
        results.add(campaign, measurements, sources.get((campaign, node)), imported=campaign not in scheduled)
        results.gaps += gaps.get((campaign, node), [])
    return list(map(Replication, found))


def claims_table(replications: list[Replication]) -> pd.DataFrame:
    rows = [
        (
            *(each.claim.name, each.verdict, each.reason, ";".join(each.flags)),
            "; ".join(dict.fromkeys(check.condition.text for check in each.claim.checks)),
            *(each.claim.says, each.claim.source, replication.study.name),
            *(";".join(replication.results.campaigns), replication.results.node),
            "; ".join(f"{platform}: {verdict}" for platform, verdict in each.by_platform.items()),
        )
        for replication in replications
        for each in replication.verdicts
    ]
    return pd.DataFrame(rows, columns=CLAIMS_COLUMNS)


def published_rows(study: Study) -> pd.DataFrame:
    """As measurements, with their `source`."""
    rows = [
        {"campaign": study.name, "node": "", "repetition": 1, "position": UNKNOWN_POSITION, "flags": ""}
        | {"platform": each.selector.platform, "benchmark": each.selector.experiment, "metric": each.selector.metric}
        | {"case": case_name(each.selector.experiment, each.selector.case), "value": each.value, "unit": each.unit}
        | {"better": usual_direction(each.unit), "source": each.source}
        for each in study.published
    ]
    return pd.DataFrame(rows, columns=[*COLUMNS, "source"])
