"""A campaign's measurements.csv, as the last record of the trials whose raw outputs or journal lines are gone."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pandas as pd

from isobench.input_files import read_head
from isobench.reading.columns import LACKS, Row
from isobench.reading.series import grouped
from isobench.reading.tables.cells import unescape_formula
from isobench.reading.tables.measurements import read_csv

TrialKey = tuple[str, int]
"""Its node and its position."""


@dataclass
class StoredRows:
    path: Path
    campaign: str

    @cached_property
    def trials(self) -> set[TrialKey]:
        """Read for every report, and so without the values where the file is as isobench wrote it."""
        if not self.path.is_file():
            return set()
        try:
            table = pd.read_csv(self.path, usecols=["campaign", "node", "position"], dtype=str, keep_default_na=False)
        except ValueError:
            return set(self._by_trial) if "position" in read_head(self.path).lower() else set()
        return {
            (unescape_formula(node), int(position))
            for campaign, node, position in table[["campaign", "node", "position"]].drop_duplicates().to_numpy()
            if unescape_formula(campaign) == self.campaign and position.isdecimal()
        }

    def rows_of(self, trial: TrialKey) -> list[Row]:
        return self._by_trial.get(trial, []) if trial in self.trials else []

    @cached_property
    def _by_trial(self) -> dict[TrialKey, list[Row]]:
        table = read_csv(self.path)
        table = table[(table["campaign"] == self.campaign) & (table["position"] > 0)]
        kept = [name for name in table.columns if name != LACKS]
        rows = (dict(zip(kept, row, strict=True)) for row in table[kept].itertuples(False, None))
        return grouped(((row["node"], row["position"]), row) for row in rows)
