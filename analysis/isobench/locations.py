"""Finds the notebooks and the latest campaign from anywhere inside a working directory."""

import os
from pathlib import Path

from isobench.claims.reading import read_study
from isobench.errors import InputError
from isobench_model.layout import CLAIMS, JOURNAL, PLAN

CAMPAIGN_VARIABLE = "ISOBENCH_CAMPAIGN"


def default_campaign(study: str | None = None) -> Path:
    """The campaign that `isobench notebook` was given, or else the one whose journal was written last."""
    if named := os.environ.get(CAMPAIGN_VARIABLE):
        return Path(named)
    journals = _nearest(f"analysis/results/*/nodes/*/{JOURNAL}")
    if study:
        stored = {each.parents[2] / CLAIMS for each in journals}
        folders = {each.parent for each in stored if each.is_file() and read_study(each).name == study}
        journals = [each for each in journals if each.parents[2] in folders]
    return _written_last(journals, f"campaign of {study}" if study else "campaign")


def latest_begun() -> Path:
    """It may have no journal yet."""
    plans = _nearest(f"analysis/results/*/nodes/*/{PLAN}")
    return _written_last([*plans, *filter(Path.exists, (plan.with_name(JOURNAL) for plan in plans))], "campaign")


def notebooks_folder() -> Path:
    if not (folders := _nearest("analysis/notebooks")):
        raise InputError("there is no analysis/notebooks here or above; run this in your isobench directory")
    return folders[0]


def _written_last(node_files: list[Path], wanted: str) -> Path:
    if not node_files:
        raise InputError(f"there is no {wanted} under analysis/results; run one, or name a campaign folder")
    return max(node_files, key=lambda file: file.stat().st_mtime).parents[2]


def _nearest(pattern: str) -> list[Path]:
    matches = (list(directory.glob(pattern)) for directory in (Path.cwd(), *Path.cwd().parents))
    return next(filter(None, matches), [])
