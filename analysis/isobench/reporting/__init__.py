"""Turns campaigns and measurement CSVs into the report, the summary and the terminal table."""

import csv
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from isobench.calibration import judging
from isobench.claims.reading import find_study, read_study
from isobench.claims.replication import claims_table
from isobench.dataset import load_dataset
from isobench.errors import InputError
from isobench.measurements import COLUMNS, write_csv
from isobench.nodes import Failure
from isobench.output_files import frame_as_csv, replace_file
from isobench.reporting.charts import all_charts
from isobench.reporting.findings import Findings
from isobench.reporting.page import render_page
from isobench.reporting.redrawn import paper_charts
from isobench.reporting.tables import TABLE_FORMATS
from isobench.reporting.terminal import render_terminal
from isobench.setups import SETUP
from isobench.summary import DEFAULT_PRECISION

__all__ = ["Failure", "Report", "write_report"]

_EXPORTED = ("claims.csv", judging.FILE, "summary.md", "summary.tex", "figures/*.svg", "figures/*.pdf")
_HEAD = 10_000  # characters


@dataclass(frozen=True)
class Report:
    text: str
    failures: list[Failure]
    html: Path
    failed_checks: int
    """Of a calibration."""


def write_report(
    paths: Sequence[Path],
    out: Path,
    baseline: str | None = None,
    *,
    precision: float = DEFAULT_PRECISION,
    exports: Collection[str] = (),
    study: str | None = None,
) -> Report:
    claims = read_study(find_study(study)) if study else None
    dataset = load_dataset(paths)
    findings = Findings.of(dataset, baseline, precision, claims)
    html, measurements = out / "report.html", out / "measurements.csv"
    tables = {out / f"summary.{kind}": render for kind, render in TABLE_FORMATS.items() if kind in {"csv", *exports}}
    if findings.replications:
        tables[out / "claims.csv"] = lambda findings: frame_as_csv(claims_table(findings.replications))
    if findings.calibration:
        tables[out / judging.FILE] = lambda findings: frame_as_csv(judging.as_table(findings.calibration))
    inputs = {path.resolve() for path in dataset.files}
    for target in (html, *tables):
        if target.resolve() in inputs:
            raise InputError(f"{target}: the report would overwrite this input; choose another --out")

    out.mkdir(parents=True, exist_ok=True)
    own_folder = any(out.samefile(campaign.folder) for campaign in dataset.campaigns)
    stale = []
    if measurements.resolve() not in inputs:
        if dataset.campaigns and (own_folder or not measurements.is_file() or _is_derived(measurements)):
            write_csv(dataset.measurements, measurements)
        elif measurements.is_file():
            stale.append(measurements)
    for target, render in tables.items():
        replace_file(target, render(findings))
    replace_file(html, render_page(findings, out))
    written = list(tables)
    if formats := sorted(set(exports) - set(TABLE_FORMATS)):
        written += _export_figures(findings, out / "figures", formats)
    stale += sorted({path for pattern in _EXPORTED for path in out.glob(pattern)} - set(written))
    failed_checks = sum(each.status == judging.FAIL for each in findings.calibration)
    return Report(render_terminal(findings, html, stale), findings.failures, html, failed_checks)


def _is_derived(table: Path) -> bool:
    """Whether a campaign gave this table, so that it can be derived again. An imported one has no positions."""
    with table.open(encoding="utf-8", errors="replace", newline="") as stream:
        rows = csv.DictReader(stream.read(_HEAD).splitlines())
    return rows.fieldnames in (COLUMNS, [*COLUMNS, SETUP]) and all(row["position"] for row in islice(rows, 1))


def _export_figures(findings: Findings, folder: Path, formats: Sequence[str]) -> list[Path]:
    from isobench.reporting.figures import draw, encode  # matplotlib is slow to import

    if folder.is_symlink():
        raise InputError(f"{folder}: is a link, and figures are not written through one")
    folder.mkdir(exist_ok=True)
    written = []
    for name, chart in (all_charts(findings) | paper_charts(findings)).items():
        figure = draw(chart, findings)
        for kind in formats:
            written.append(folder / f"{name}.{kind}")
            replace_file(written[-1], encode(figure, kind))
    return written
