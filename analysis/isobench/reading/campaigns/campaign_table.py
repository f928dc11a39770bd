"""A campaign as the table of measurements.csv, with all that a verdict needs to know of the trials that have no row."""

from collections import Counter

import pandas as pd

from isobench.reading import swept
from isobench.reading.campaigns.campaign import Campaign
from isobench.reading.campaigns.nodes import planned_key
from isobench.reading.campaigns.swept_settings import swept_settings
from isobench.reading.columns import COLUMNS, FAILED, HEADLINE, LACKS, RETRIED, SETUP
from isobench.reading.gaps import as_cells

_NUMBERS = {"repetition": "int64", "position": "int64", "value": "float64", HEADLINE: "bool"}


def campaign_rows(campaign: Campaign) -> pd.DataFrame:
    rows = [row for node in campaign.nodes for row in node.rows]
    optional = [SETUP] if any(row[SETUP] for row in rows) else []
    frame = pd.DataFrame(rows, columns=[*COLUMNS, *optional, HEADLINE]).assign(campaign=campaign.name)
    frame = frame.astype({name: _NUMBERS.get(name, "str") for name in frame.columns})
    failed = [each for node in campaign.nodes for each in node.failures]
    retried = [each for node in campaign.nodes for each in node.retried]
    for column, failures in ((FAILED, failed), (RETRIED, retried)):
        trials = Counter(case for case, _ in {(each.planned_key, each.position) for each in failures})
        if trials or any(node.recovered for node in campaign.nodes):
            # A recovered row knows of failures whose own record may be gone.
            counts = [max(trials[planned_key(row)], row.get(column, 0)) for row in rows]
            frame = frame.assign(**{column: counts}) if any(counts) else frame
    if campaign.gaps:
        frame[LACKS] = pd.Series(as_cells(campaign.gaps, len(frame)), dtype="str")
    planned = swept_settings(campaign.nodes)
    # A recovered row has its own, for where its plan is gone too.
    keys = ((row["node"], row["benchmark"], row["planned_case"]) for row in rows)
    own = (planned[key] if key in planned else swept.of_row(row) for key, row in zip(keys, rows, strict=True))
    return swept.with_columns(frame, list(own))
