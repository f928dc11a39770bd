"""Where a report's files may go without the loss of a user's file, or of trials that only an earlier report holds."""

import csv
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pandas as pd

from isobench.calibration import judging
from isobench.claims.replication import CLAIMS_COLUMNS
from isobench.errors import InputError
from isobench.input_files import read_head, read_text
from isobench.reading import swept
from isobench.reading.campaigns.campaign import Campaign
from isobench.reading.campaigns.set_aside import set_aside
from isobench.reading.campaigns.stored_rows import StoredRows
from isobench.reading.columns import COLUMNS, OF_A_SUMMARY, OPTIONAL, SWEPT
from isobench.reading.dataset import Dataset
from isobench.reporting import overview, replayed
from isobench.reporting.typesetting import MARKUPS, NOTICE
from isobench.text import counted
from isobench_model.layout import MANIFEST, MEASUREMENTS

PAGE, INCOMPLETE = "report.html", "incomplete"
FIGURES_MAKER = "isobench figure"
# By file, the texts of which one is near its start if any release wrote it.
_SIGNATURES = {
    PAGE: ["<title>isobench: "],
    "summary.csv": [",".join(OF_A_SUMMARY[:12])],
    "summary.md": [NOTICE, "| Workload | Metric | Platform | Median |"],
    "summary.tex": [NOTICE, "Workload & Metric & Platform & Median &"],
    "claims.csv": [",".join(CLAIMS_COLUMNS[:4])],
    judging.FILE: [",".join(judging.COLUMNS)],
    replayed.FILE: [",".join(replayed.COLUMNS)],
}
# An author may well have a file of such a name, even in a campaign's folder.
_COMMON_NAMES = {
    **{f"{name}.{kind}": [NOTICE] for name in ("ratios", "setup") for kind in MARKUPS},
    f"{overview.NAME}.csv": [",".join(overview.COLUMNS[:6])],
    **{f"{overview.NAME}.{kind}": [FIGURES_MAKER] for kind in ("svg", "pdf")},
}
_SIGNATURES |= _COMMON_NAMES


@dataclass(frozen=True)
class Destination:
    folder: Path
    takes_measurements: bool
    note: str = ""


def choose_destination(dataset: Dataset, out: Path, names: Collection[str]) -> Destination:
    """`names` are the files to be written beside measurements.csv."""
    inputs = {path.resolve() for path in dataset.files}
    targets = [out / name for name in names if (out / name).exists()]
    for target in targets:
        if target.resolve() in inputs:
            raise InputError(f"{target}: the report would overwrite this input; choose another --out")
    is_own = any(out.resolve() == campaign.folder.resolve() for campaign in dataset.campaigns)
    is_input = (table := out / MEASUREMENTS).resolve() in inputs
    if (out / MANIFEST).exists() and not (is_own or is_input):
        raise InputError(f"{out}: this is another campaign's folder, whose report would be lost; choose another --out")
    had_a_report = _is_ours(out / PAGE)
    for target in (each for each in targets if not is_own or each.name in _COMMON_NAMES):
        if not target.is_symlink() and not (_is_ours(target) if target.name in _SIGNATURES else had_a_report):
            raise InputError(
                f"{target}: isobench did not write this file and will not replace it; move it, or choose another --out"
            )
    if lost := sum(_lost_trials(campaign, out) for campaign in dataset.campaigns):
        note = (
            f"The earlier report in {out} has results of {counted(lost, 'trial')} whose raw output is now missing or"
            f" unreadable, so it was kept, and this one is in {INCOMPLETE}/. To replace it, move its files away."
        )
        return Destination(out / INCOMPLETE, True, note)
    if is_own and not is_input and table.is_file() and not _is_derived(table):
        return Destination(out, True, f"{table} had been edited or replaced, so it was moved to {set_aside(table)}.")
    may_go = not table.is_file() or ((is_own or had_a_report) and _is_derived(table))
    return Destination(out, bool(dataset.campaigns) and not is_input and may_go)


def _lost_trials(campaign: Campaign, out: Path) -> int:
    """Those whose results may be in the folder's files, and cannot be in new ones."""
    has_a_page = (out / PAGE).is_file()
    lost = sum(len(node.recovered) for node in campaign.nodes if node.lacks_tallies and has_a_page)
    unread = {(each.node, each.position): each for node in campaign.nodes for each in node.failures if each.ran}
    if unread and (out / MEASUREMENTS).is_file():
        return lost + len(unread.keys() & StoredRows(out / MEASUREMENTS, campaign.facts["name"]).trials)
    return lost + sum(each.output_is_gone for each in unread.values() if has_a_page or (out / "summary.csv").is_file())


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    text = read_text(path, errors="replace") if path.suffix == ".pdf" else read_head(path)  # its maker comes last
    return any(each in text for each in _SIGNATURES[path.name])


def _is_derived(table: Path) -> bool:
    """Whether a campaign gave this table. An imported one has no positions, and one that was added to is the user's."""
    rows = csv.DictReader(read_head(table).splitlines())
    names = list(rows.fieldnames or ())
    known = {*OPTIONAL, *(_swept_names(table) if SWEPT in names else ())}
    ours = names[: len(COLUMNS)] == COLUMNS and known.issuperset(names[len(COLUMNS) :])
    return ours and all(row["position"] for row in islice(rows, 1))


def _swept_names(table: Path) -> set[str]:
    try:
        cells = pd.read_csv(table, usecols=[SWEPT], dtype=str, keep_default_na=False)[SWEPT].unique()
    except ValueError:  # it was edited
        return set()
    return {name for cell in cells for name in swept.kinds_in(cell)}
