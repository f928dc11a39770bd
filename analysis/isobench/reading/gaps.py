"""What a campaign was to measure and has no row for. The column `lacks` carries it into measurements.csv."""

import json
from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from isobench.errors import InputError
from isobench.reading.columns import CASE, LACKS, UNKNOWN_POSITION
from isobench.reading.documents import Document
from isobench.text import joined

_LONGEST_REASON = 200


class Gap(NamedTuple):
    campaign: str
    node: str
    platform: str
    """Empty, as are the next two, for a node that did not begin or did not finish."""
    benchmark: str
    case: str
    reason: str

    @property
    def sentence(self) -> str:
        return f"{joined(self.node, self.platform, self.benchmark, self.case)}: {self.reason}"


def as_cells(gaps: list[Gap], rows: int) -> list[str]:
    """They belong to no row, so they are dealt to the first ones: a spreadsheet's cell could not hold them all."""
    entries = [gap._replace(campaign="", reason=gap.reason[:_LONGEST_REASON])._asdict() for gap in gaps]
    entries = [{name: text for name, text in entry.items() if text} for entry in entries]
    return [json.dumps(entries[row::rows]) if row < len(entries) else "" for row in range(rows)]


def from_cell(cell: str, campaign: str = "") -> list[Gap]:
    try:
        entries = [Document.of(each, LACKS) for each in json.loads(cell)]
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"{LACKS} is {cell[:40]!r}, which is not the JSON list that isobench writes there") from error
    return [Gap(campaign, *(entry.get(name, str, "") for name in Gap._fields[1:])) for entry in entries]


def table_gaps(table: pd.DataFrame) -> Iterator[Gap]:
    if LACKS in table:
        cells = table.loc[table[LACKS] != "", ["campaign", LACKS]].drop_duplicates()
        yield from (gap for campaign, cell in cells.itertuples(False, None) for gap in from_cell(cell, campaign))


def absent_trials(table: pd.DataFrame) -> "pd.Series[int]":
    """For each row of a table that does not count its failures: the blocks in which its case has no trial.

    A failed trial leaves a hole in the run order too. So does a platform that was filtered out, but in no block.
    """
    placed = table[table["position"] != UNKNOWN_POSITION]
    nodes = placed.groupby(["campaign", "node"], sort=False)
    has_holes = nodes["position"].transform("nunique") < nodes["position"].transform("max")
    absent = nodes["repetition"].transform("max") - placed.groupby(CASE, sort=False)["repetition"].transform("nunique")
    return absent.where(has_holes, 0).clip(lower=0).reindex(table.index, fill_value=0).astype("int64")
