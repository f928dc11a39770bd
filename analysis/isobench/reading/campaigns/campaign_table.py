"""A campaign as the table of measurements.csv, with all that a verdict needs to know of the trials that have no row."""

from collections import Counter

import pandas as pd

from isobench.reading.campaigns.campaign import Campaign
from isobench.reading.campaigns.nodes import Failure
from isobench.reading.columns import COLUMNS, FAILED, HEADLINE, LACKS, RETRIED, SETUP
from isobench.reading.gaps import Gap, as_cells
from isobench.reading.series import grouped
from isobench.text import counted
from isobench_model.layout import stored_name

_NUMBERS = {"repetition": "int64", "position": "int64", "value": "float64", HEADLINE: "bool"}
_PLANNED = ("node", "platform", "benchmark", "planned_case")


def campaign_rows(campaign: Campaign) -> pd.DataFrame:
    rows = [row for node in campaign.nodes for row in node.rows]
    optional = [SETUP] if any(row[SETUP] for row in rows) else []
    frame = pd.DataFrame(rows, columns=[*COLUMNS, *optional, HEADLINE]).assign(campaign=campaign.name)
    frame = frame.astype({name: _NUMBERS.get(name, "str") for name in frame.columns})
    failed = [each for node in campaign.nodes for each in node.failures]
    retried = [each for node in campaign.nodes for each in node.retried]
    for column, failures in ((FAILED, failed), (RETRIED, retried)):
        trials = Counter(case for case, _ in {(_case(each), each.position) for each in failures})
        if trials or any(node.recovered for node in campaign.nodes):
            # A recovered row knows of failures whose own record may be gone.
            counts = [max(trials[tuple(row[name] for name in _PLANNED)], row.get(column, 0)) for row in rows]
            frame = frame.assign(**{column: counts}) if any(counts) else frame
    if gaps := campaign_gaps(campaign):
        frame[LACKS] = pd.Series(as_cells(gaps, len(frame)), dtype="str")
    return frame


def campaign_gaps(campaign: Campaign) -> list[Gap]:
    begun = {node.name for node in campaign.nodes}
    absent = {stored_name(name): why for name, why in campaign.absent.items()}
    gaps = [
        Gap(campaign.name, name, "", "", "", f"it never began: {why}")
        for name, why in absent.items()
        if name not in begun
    ]
    for node in campaign.nodes:
        if node.is_cut_short:
            reason = f"it ran {node.finished:,} of {counted(node.planned, 'planned trial')}, and has to be resumed"
            gaps.append(Gap(campaign.name, node.name, "", "", "", reason))
        measured = {tuple(row[name] for name in _PLANNED) for row in node.rows} if node.failures else set()
        gaps += [
            Gap(campaign.name, *case, f"{counted(len(failures), 'trial')} failed: {failures[0].reason}")
            for case, failures in grouped((_case(each), each) for each in node.failures).items()
            if case not in measured
        ]
    return gaps


def _case(failure: Failure) -> tuple[str, str, str, str]:
    return failure.node, failure.platform, failure.benchmark, failure.case
