"""The campaigns and CSVs that the paths of a history name, in their order."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.dataset import require_distinct
from isobench.reading.documents import Document
from isobench.reporting import destination
from isobench.text import abridged
from isobench_model.layout import MANIFEST, MEASUREMENTS

PAGE = "history.html"


class Source(NamedTuple):
    path: Path
    created: datetime | None
    """None for a CSV."""


def find_sources(paths: Sequence[Path]) -> tuple[list[Source], list[str]]:
    """And notes. A CSV keeps its place among the paths, and the campaigns fill the other places by date."""
    found: list[Path] = []
    passed_over: list[Path] = []
    globbed = {path.parent for path in paths if _is_campaign(path)}
    for path in paths:
        if not path.is_dir() or _is_campaign(path):
            found.append(path)
            continue
        inside = sorted(each for each in path.iterdir() if not each.name.startswith("."))
        if campaigns := [each for each in inside if _is_campaign(each)]:
            found += campaigns
            passed_over += [each for each in inside if _may_hold_results(each)]
        elif path.parent in globbed and any((path / page).is_file() for page in (PAGE, destination.PAGE)):
            passed_over.append(path)  # `results/*` names these too, and a report's table would count as a campaign
        elif (path / MEASUREMENTS).is_file():
            found.append(path)
        else:
            raise InputError(
                f"{path}: neither this folder nor one directly in it has a {MANIFEST}."
                " CSVs have no date, so name them one by one, the oldest first"
            )
    require_distinct(found)
    sources = [Source(path, _created(path) if _is_campaign(path) else None) for path in found]
    dated = iter(sorted((each.created, place) for place, each in enumerate(sources) if each.created))
    ordered = [sources[next(dated)[1]] if each.created else each for each in sources]
    names = abridged([str(path) for path in passed_over], 5)
    return ordered, [f"Not a campaign, and so not read: {names}."] if passed_over else []


def _is_campaign(path: Path) -> bool:
    return (path / MANIFEST).is_file()


def _may_hold_results(path: Path) -> bool:
    return not (_is_campaign(path) or (path / PAGE).is_file()) and (path.is_dir() or path.suffix.lower() == ".csv")


def _created(folder: Path) -> datetime:
    manifest = Document.from_json(read_text(folder / MANIFEST), str(folder / MANIFEST))
    text = manifest.get("created", str)
    try:
        created = datetime.fromisoformat(text)
    except ValueError:
        raise InputError(
            f"{manifest.place}: 'created' is {text[:40]!r}; it must be a date such as 2026-01-31T09:00:00+00:00"
        ) from None
    return created if created.tzinfo else created.replace(tzinfo=UTC)
