"""Finds the notebooks and the latest campaign from anywhere inside a working directory."""

import os
from pathlib import Path

from isobench.claims.reading import read_study
from isobench.errors import InputError
from isobench.layout import CLAIMS, JOURNAL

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
    if not journals:
        wanted = f"campaign of {study}" if study else "campaign"
        raise InputError(f"there is no {wanted} under analysis/results; run one, or name a campaign folder")
    return max(journals, key=lambda journal: journal.stat().st_mtime).parents[2]


def latest_begun() -> Path:
    """It may have no journal yet."""
    if not (plans := _nearest("analysis/results/*/nodes/*/plan.json")):
        raise InputError("there is no campaign under analysis/results; run one, or name a campaign folder")
    journals = filter(Path.exists, (plan.with_name(JOURNAL) for plan in plans))
    return max([*plans, *journals], key=lambda file: file.stat().st_mtime).parents[2]


def notebooks_folder() -> Path:
    if not (folders := _nearest("analysis/notebooks")):
        raise InputError("there is no analysis/notebooks here or above; run this in your isobench directory")
    return folders[0]


def _nearest(pattern: str) -> list[Path]:
    matches = (list(directory.glob(pattern)) for directory in (Path.cwd(), *Path.cwd().parents))
    return next(filter(None, matches), [])
