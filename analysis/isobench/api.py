"""The Python interface, which `isobench` exports."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from isobench.claims.deviations import Deviation
from isobench.claims.reading import find_study, read_study
from isobench.claims.replication import claims_table, published_rows
from isobench.errors import InputError
from isobench.locations import default_campaign
from isobench.reading.columns import COLUMNS
from isobench.reading.dataset import Dataset, load_dataset, require_agreement
from isobench.reporting import overview
from isobench.reporting.charts import Chart
from isobench.reporting.curves import all_charts
from isobench.reporting.drawing import DataFigure, draw
from isobench.reporting.findings import Findings
from isobench.reporting.presentation import Presentation
from isobench.reporting.redrawn import paper_charts
from isobench.statistics import summary
from isobench.text import counted


def load(*paths: str | PathLike[str]) -> pd.DataFrame:
    """Campaign folders or measurement CSVs as one table: the columns of measurements.csv, and `headline`.

    With no path, the campaign that `isobench notebook` was given, or else the latest.
    """
    dataset = load_dataset([Path(path) for path in paths] or [default_campaign()])
    for campaign in dataset.campaigns:
        if failed := sum(len(node.failures) for node in campaign.nodes):
            message = f"{campaign.folder}: {counted(failed, 'trial')} failed and gave no rows; report.html says why"
            warnings.warn(message, stacklevel=2)
    return dataset.measurements


def summarize(
    measurements: pd.DataFrame, baseline: str | None = None, precision: float = summary.DEFAULT_PRECISION
) -> pd.DataFrame:
    """The table of summary.csv for these rows of `load`."""
    findings = _findings(measurements, baseline, precision)
    return summary.to_frame(findings.summaries, findings.settings)


def plot(
    measurements: pd.DataFrame,
    baseline: str | None = None,
    *,
    width: str | float | None = None,
    platforms: Sequence[str] | None = None,
    rename: Mapping[str, str] | None = None,
) -> dict[str, DataFigure]:
    """The figures of `isobench report --export` for these rows of `load`, by file name. Each has its `data`."""
    findings = _findings(measurements, baseline, summary.DEFAULT_PRECISION)
    findings = findings.presented_as(Presentation.of(platforms, rename, width))
    charts: dict[str, Chart | overview.Overview]
    charts = {**all_charts(findings.presented), **overview.by_file_name(overview.overviews(findings), findings)}
    return {name: draw(chart, findings.presented) for name, chart in charts.items()}


@dataclass(frozen=True)
class Study:
    citation: str
    claims: pd.DataFrame
    """The table of claims.csv."""
    published: pd.DataFrame
    deviations: pd.DataFrame
    figures: dict[str, DataFigure]
    """The paper's, redrawn, by file name."""


def load_study(
    study: str | PathLike[str],
    *paths: str | PathLike[str],
    width: str | float | None = None,
    platforms: Sequence[str] | None = None,
    rename: Mapping[str, str] | None = None,
) -> Study:
    """Campaign folders or measurement CSVs, judged by a study: a name, such as `lee2023`, or a claims file.

    With no path, the campaign that `isobench notebook` was given, or else the latest of that study.
    """
    claims = read_study(find_study(str(study)))
    dataset = load_dataset([Path(path) for path in paths] or [default_campaign(claims.name)])
    findings = Findings.of(dataset, None, summary.DEFAULT_PRECISION, claims)
    findings = findings.presented_as(Presentation.of(platforms, rename, width)).presented
    deviations = [(each.results.node, *row) for each in findings.replications for row in each.deviations]
    return Study(
        claims.citation,
        claims_table(findings.replications),
        published_rows(claims)[["platform", "case", "metric", "value", "unit", "source"]],
        pd.DataFrame(deviations, columns=["node", *Deviation._fields]),
        {name: draw(chart, findings) for name, chart in paper_charts(findings).items()},
    )


def _findings(measurements: pd.DataFrame, baseline: str | None, precision: float) -> Findings:
    if absent := [name for name in COLUMNS if name not in measurements]:
        raise InputError(f"the table lacks the columns {', '.join(absent)}; start from isobench.load()")
    if len(unusable := measurements.index[~measurements["value"].abs().lt(float("inf"))]):
        raise InputError(f"row {unusable[0]}: the value is not a finite number")
    require_agreement({"the table": measurements})
    return Findings.of(Dataset(measurements, [], []), baseline, precision)
