"""Turns campaigns and measurement CSVs into the report, the summary and the terminal table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from isobench.calibration import judging
from isobench.claims.reading import find_study, read_study
from isobench.claims.replication import claims_table
from isobench.errors import InputError
from isobench.reading.campaigns.nodes import Failure
from isobench.reading.dataset import load_dataset
from isobench.reading.tables.measurements import write_csv
from isobench.reading.tables.output_files import frame_as_csv, replace_file
from isobench.reporting import replayed
from isobench.reporting.charts import all_charts
from isobench.reporting.destination import PAGE, choose_destination
from isobench.reporting.findings import Findings
from isobench.reporting.page import render_page
from isobench.reporting.redrawn import AnyChart, paper_charts
from isobench.reporting.tables import TABLE_FORMATS
from isobench.reporting.terminal import render_terminal
from isobench.statistics.summary import DEFAULT_PRECISION
from isobench_model.layout import MEASUREMENTS

__all__ = ["Failure", "Report", "write_report"]

_EXPORTED = ("claims.csv", judging.FILE, replayed.FILE, "summary.md", "summary.tex", "figures/*.svg", "figures/*.pdf")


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
    tables = {f"summary.{kind}": render for kind, render in TABLE_FORMATS.items() if kind in {"csv", *exports}}
    if findings.replications:
        tables["claims.csv"] = lambda findings: frame_as_csv(claims_table(findings.replications))
    if findings.calibration:
        tables[judging.FILE] = lambda findings: frame_as_csv(judging.as_table(findings.calibration))
    if replays := replayed.replays(findings):
        tables[replayed.FILE] = lambda _: frame_as_csv(replayed.as_table(replays))
    formats = sorted(set(exports) - set(TABLE_FORMATS))
    charts = {**all_charts(findings), **paper_charts(findings)} if formats else {}
    place = choose_destination(
        dataset, out, [PAGE, *tables, *(f"figures/{name}.{kind}" for name in charts for kind in formats)]
    )
    out, html, measurements = place.folder, place.folder / PAGE, place.folder / MEASUREMENTS

    out.mkdir(parents=True, exist_ok=True)
    stale = []
    if place.takes_measurements:
        write_csv(dataset.measurements, measurements)
    elif measurements.is_file() and measurements.resolve() not in {path.resolve() for path in dataset.files}:
        stale.append(measurements)
    for name, render in tables.items():
        replace_file(out / name, render(findings))
    replace_file(html, render_page(findings, out, replays))
    written = [out / name for name in tables]
    if formats:
        written += _export_figures(findings, charts, out / "figures", formats)
    stale += sorted({path for pattern in _EXPORTED for path in out.glob(pattern)} - set(written))
    failed_checks = sum(each.status == judging.FAIL for each in findings.calibration)
    return Report(render_terminal(findings, html, stale, place.note, replays), findings.failures, html, failed_checks)


def _export_figures(
    findings: Findings, charts: dict[str, AnyChart], folder: Path, formats: Sequence[str]
) -> list[Path]:
    from isobench.reporting.figures import encode  # matplotlib is slow to import
    from isobench.reporting.paper_figures import draw

    if folder.is_symlink():
        raise InputError(f"{folder}: is a link, and figures are not written through one")
    folder.mkdir(exist_ok=True)
    written = []
    for name, chart in charts.items():
        figure = draw(chart, findings)
        for kind in formats:
            written.append(folder / f"{name}.{kind}")
            replace_file(written[-1], encode(figure, kind))
    return written
