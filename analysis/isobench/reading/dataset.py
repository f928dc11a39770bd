"""Campaign folders and measurement CSVs as one table, in which separate experiments stay separate."""

import zipfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import pandas as pd

from isobench.errors import InputError
from isobench.reading import swept
from isobench.reading.campaigns.campaign import Campaign, read_campaign
from isobench.reading.campaigns.campaign_table import campaign_rows
from isobench.reading.columns import HEADLINE, OPTIONAL
from isobench.reading.gaps import Gap, table_gaps
from isobench.reading.series import Key
from isobench.reading.tables.measurements import read_csv
from isobench.text import joined
from isobench_model.layout import MANIFEST, MEASUREMENTS

_QUANTITY = ["campaign", "node", "benchmark", "case", "metric"]


@dataclass(frozen=True)
class Dataset:
    measurements: pd.DataFrame
    """The columns of measurements.csv, of which `headline` is always there."""
    campaigns: list[Campaign]
    files: list[Path]

    @cached_property
    def gaps(self) -> list[Gap]:
        """A campaign may have no row to carry its own."""
        own = [gap for campaign in self.campaigns for gap in campaign.gaps]
        names = {campaign.name for campaign in self.campaigns}
        return [*own, *(gap for gap in table_gaps(self.measurements) if gap.campaign not in names)]


def load_dataset(paths: Sequence[Path]) -> Dataset:
    if not paths:
        raise InputError("name at least one campaign folder or measurements CSV")
    paths = [_table_if_bare(path) for path in paths]
    require_distinct(paths)
    campaigns = [read_campaign(path) for path in paths if path.is_dir()]
    tables = {path: _read_table(path) for path in paths if not path.is_dir()}

    names = Counter(campaign.name for campaign in campaigns)
    campaigns = [
        replace(each, name=_qualified(each.name, each.folder)) if names[each.name] > 1 else each for each in campaigns
    ]
    measured = [campaign_measurements(campaign) for campaign in campaigns]
    unify_spellings(list(tables.values()), measured)
    # Files may complete each other, as one for each platform does. Those that overlap are separate experiments.
    if len(paths) > 1 and tables:
        keys = pd.concat([table[list(Key._fields)].drop_duplicates() for table in tables.values()])
        taken = {*names, *keys.loc[keys.duplicated(), "campaign"]}
        for path, table in tables.items():
            table["campaign"] = [_qualified(name, path) if name in taken else name for name in table["campaign"]]
        require_agreement({str(path): table for path, table in tables.items()})
    whole = swept.joined_tables([*measured, *tables.values()])
    optional = {name: usual for name, usual in OPTIONAL.items() if name in whole}
    whole = whole.fillna(optional).astype({name: type(usual) for name, usual in optional.items()})
    return Dataset(whole, campaigns, list(tables))


def require_distinct(paths: Sequence[Path]) -> None:
    for path, count in Counter(path.resolve() for path in paths).items():
        if count > 1:
            raise InputError(f"{path}: given twice, which would count every run twice")


def campaign_measurements(campaign: Campaign) -> pd.DataFrame:
    frame = _with_a_headline(campaign_rows(campaign))
    require_agreement({str(campaign.folder): frame})
    return frame


def _with_a_headline(frame: pd.DataFrame) -> pd.DataFrame:
    """In a case with no headline metric, all metrics lead, so that no case goes unseen."""
    if HEADLINE not in frame:
        return frame.assign(headline=True)
    led = frame.groupby(["campaign", "node", "benchmark", "case"])[HEADLINE].transform("any")
    return frame.assign(headline=frame[HEADLINE] | ~led)


def unify_spellings(tables: list[pd.DataFrame], fixed: list[pd.DataFrame]) -> None:
    """Letter case tells no names apart within a CSV, so neither does it between one and another input."""
    for column in ("platform", "benchmark", "metric"):
        spellings: dict[str, str] = {}
        for frame in (*fixed, *tables):
            for name in frame[column].unique():
                spellings.setdefault(name.casefold(), name)
        for table in tables:
            table[column] = table[column].map({name: spellings[name.casefold()] for name in table[column].unique()})


def _table_if_bare(path: Path) -> Path:
    """A folder may have been published with its measurements alone."""
    table = path / MEASUREMENTS
    return table if table.is_file() and not (path / MANIFEST).exists() else path


def _read_table(path: Path) -> pd.DataFrame:
    if path.is_file() and zipfile.is_zipfile(path):
        raise InputError(f"{path}: this is a zip archive; unpack a campaign, or save a spreadsheet as CSV")
    table = _with_a_headline(read_csv(path))
    if table.empty:
        raise InputError(f"{path}: line 2: there are no measurements below the header")
    return table


def _qualified(name: str, path: Path) -> str:
    return f"{name} ({path})" if name else str(path)


def require_agreement(tables: dict[str, pd.DataFrame]) -> None:
    """A ratio between files means nothing unless they use one unit and one direction."""
    for column, problem in (("unit", "mixed units"), ("better", "mixed directions")):
        seen: dict[tuple[str, ...], tuple[str, str]] = {}
        for path, table in tables.items():
            for *quantity, text in table[[*_QUANTITY, column]].drop_duplicates().itertuples(index=False, name=None):
                if column == "better" and not text:
                    continue
                first_path, first_text = seen.setdefault(tuple(quantity), (path, text))
                if text != first_text:
                    name = joined(*quantity)
                    raise InputError(f"{path}: {problem}: {name} has {text!r} here and {first_text!r} in {first_path}")
