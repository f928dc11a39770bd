"""Turns campaigns and measurement CSVs into the report, the summary and the terminal table."""

from collections.abc import Collection, Mapping, Sequence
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
from isobench.reporting import overview, replayed, tables
from isobench.reporting.curves import all_charts
from isobench.reporting.destination import PAGE, choose_destination
from isobench.reporting.findings import Findings
from isobench.reporting.page import render_page
from isobench.reporting.presentation import Presentation
from isobench.reporting.redrawn import AnyChart, paper_charts
from isobench.reporting.setup_text import paragraphs
from isobench.reporting.terminal import render_terminal
from isobench.reporting.typesetting import MARKUPS
from isobench.statistics.summary import DEFAULT_PRECISION, to_frame
from isobench_model.layout import MEASUREMENTS

__all__ = ["Failure", "Report", "write_report"]

_EXPORTED: tuple[str, ...] = (
    "claims.csv",
    judging.FILE,
    replayed.FILE,
    *(f"figures/*.{kind}" for kind in ("svg", "pdf", "csv")),
)
_EXPORTED += tuple(f"{name}.{kind}" for name in ("summary", "ratios", "setup") for kind in MARKUPS)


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
    presentation: Presentation | None = None,
) -> Report:
    claims = read_study(find_study(study)) if study else None
    dataset = load_dataset(paths)
    findings = Findings.of(dataset, baseline, precision, claims).presented_as(presentation or Presentation())
    replays, summed_up = replayed.replays(findings), overview.overviews(findings) if exports else []
    texts, formats = _texts(findings, exports, summed_up, replays), sorted(set(exports) - set(MARKUPS))
    charts: dict[str, AnyChart | overview.Overview] = {}
    if formats:
        charts |= overview.by_file_name(summed_up, findings)
        charts |= {**all_charts(findings.presented), **paper_charts(findings.presented)}
    names = [*texts, *(f"figures/{name}.{kind}" for name in charts for kind in (*formats, "csv"))]
    place = choose_destination(dataset, out, [PAGE, *names])
    out, html, measurements = place.folder, place.folder / PAGE, place.folder / MEASUREMENTS

    out.mkdir(parents=True, exist_ok=True)
    stale = []
    if place.takes_measurements:
        write_csv(dataset.measurements, measurements)
    elif measurements.is_file() and measurements.resolve() not in {path.resolve() for path in dataset.files}:
        stale.append(measurements)
    for name, text in texts.items():
        replace_file(out / name, text)
    replace_file(html, render_page(findings, out, replays))
    if formats:
        _export_figures(findings.presented, charts, out / "figures", formats)
    stale += sorted({path for pattern in _EXPORTED for path in out.glob(pattern)} - {out / name for name in names})
    failed_checks = sum(each.status == judging.FAIL for each in findings.calibration)
    return Report(render_terminal(findings, html, stale, place.note, replays), findings.failures, html, failed_checks)


def _texts(
    findings: Findings, exports: Collection[str], summed_up: list[overview.Overview], replays: list[replayed.Replay]
) -> dict[str, str]:
    """By file name."""
    frames = {"summary.csv": to_frame(findings.summaries, findings.settings)}
    if findings.replications:
        frames["claims.csv"] = claims_table(findings.replications)
    if findings.calibration:
        frames[judging.FILE] = judging.as_table(findings.calibration)
    if replays:
        frames[replayed.FILE] = replayed.as_table(replays)
    texts = {name: frame_as_csv(frame) for name, frame in frames.items()}
    if not (markups := {kind: markup for kind, markup in MARKUPS.items() if kind in exports}):
        return texts
    medians, described = tables.medians(findings), paragraphs(findings)
    ratios = tables.ratios(findings, summed_up) if summed_up else None
    for kind, markup in markups.items():
        texts[f"summary.{kind}"] = markup.table(medians)
        if ratios:
            texts[f"ratios.{kind}"] = markup.table(ratios)
        if described:
            texts[f"setup.{kind}"] = markup.paragraphs(described)
    return texts


def _export_figures(
    findings: Findings, charts: Mapping[str, AnyChart | overview.Overview], folder: Path, formats: Sequence[str]
) -> None:
    from isobench.reporting.drawing import draw, encode

    if folder.is_symlink():
        raise InputError(f"{folder}: is a link, and figures are not written through one")
    folder.mkdir(exist_ok=True)
    for name, chart in charts.items():
        figure = draw(chart, findings)
        replace_file(folder / f"{name}.csv", frame_as_csv(figure.data))
        for kind in formats:
            replace_file(folder / f"{name}.{kind}", encode(figure, kind))
