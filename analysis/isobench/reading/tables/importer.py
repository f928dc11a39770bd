"""Turns a folder of raw tool outputs from any experiment into measurements."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from isobench.errors import InputError
from isobench.parsers import Reading, parse_file, require_tool
from isobench.reading.columns import COLUMNS, UNKNOWN_POSITION
from isobench.reading.flags import COPIED
from isobench.reading.tables.path_pattern import PathPattern

FILE_LIMIT = 1_000_000


@dataclass
class Imported:
    measurements: pd.DataFrame = field(default_factory=pd.DataFrame)
    results: list[Path] = field(default_factory=list)
    """The files that were read."""
    unmatched: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    """Why each refused file was left out."""
    copies: dict[str, str] = field(default_factory=dict)
    """Files with the same bytes as an earlier one. Their rows are kept, as short outputs can agree by chance."""
    unlike: dict[str, str] = field(default_factory=dict)
    """Files that count as repetitions of an earlier one, although their names differ in more than a run number."""


def import_folder(folder: Path, pattern: str, tool: str | None = None) -> Imported:
    layout = PathPattern(pattern)
    if (tool is None) == ("tool" not in layout.fields):
        raise InputError("name the tool once: either with --tool, or as {tool} in the pattern")
    if tool is not None:
        require_tool(tool)
    imported = Imported()
    rows: list[dict[str, object]] = []
    runs: Counter[tuple[object, ...]] = Counter()
    originals: dict[bytes, str] = {}
    sources: dict[tuple[object, str], str] = {}
    first_files: dict[tuple[object, ...], str] = {}
    for name in _file_names(folder):
        fields = layout.match(name)
        if fields is None:
            imported.unmatched.append(name)
            continue
        path, file_tool = folder / name, tool or fields["tool"]
        try:
            readings = parse_file(file_tool, path)
        except InputError as error:
            imported.failures.append(str(error))
            continue
        imported.results.append(path)
        original = originals.setdefault(_digest(path), name)
        if original != name:
            imported.copies[name] = original
        labels = {"campaign": folder.resolve().name, "benchmark": file_tool} | fields
        for reading in readings:
            row = _row(reading, labels)
            series = tuple(row[column] for column in ("node", "platform", "benchmark", "case", "metric"))
            runs[series] += 1
            if sources.setdefault((series, original), name) != name:
                row["flags"] = COPIED
            first_file = first_files.setdefault(series, name)
            if first_file != name and _without_run_numbers(first_file) != _without_run_numbers(name):
                imported.unlike[name] = first_file
            rows.append(row | {"repetition": runs[series]})
    if not imported.results and not imported.failures:
        example = f"; its files have paths such as {imported.unmatched[0]}" if imported.unmatched else "; it is empty"
        raise InputError(f"{folder}: no file matches the pattern {pattern!r}{example}")
    imported.measurements = pd.DataFrame(rows, columns=COLUMNS)
    return imported


def _file_names(folder: Path) -> list[str]:
    """In natural order, so that run 10 follows run 9."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder")
    names = []
    for path in _visible_files(folder, frozenset()):
        names.append(path.relative_to(folder).as_posix())
        if len(names) > FILE_LIMIT:
            raise InputError(f"{folder}: more than the limit of {FILE_LIMIT:,} files; import its parts one by one")
    return sorted(names, key=lambda name: (re.sub(r"\d+", lambda digits: digits[0].zfill(20), name), name))


def _visible_files(folder: Path, ancestors: frozenset[Path]) -> Iterator[Path]:
    if folder.resolve() in ancestors:  # a link back up the tree
        return
    try:
        entries = [entry for entry in folder.iterdir() if not entry.name.startswith(".")]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    for entry in entries:
        if entry.is_dir():
            yield from _visible_files(entry, ancestors | {folder.resolve()})
        elif entry.is_file() or not entry.exists():  # a broken link is reported when it is read
            yield entry


def _without_run_numbers(name: str) -> str:
    return re.sub(r"\d+(?![\dkmgKMG])", "", name)  # 4k is a size


def _digest(path: Path) -> bytes:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def _row(reading: Reading, fields: dict[str, str]) -> dict[str, object]:
    return {
        "campaign": fields["campaign"],
        "node": fields.get("node", ""),
        "platform": fields["platform"],
        "benchmark": fields["benchmark"],
        "case": f"{fields.get('case', '')} {reading.case}".strip(),
        "position": UNKNOWN_POSITION,
        "metric": reading.metric,
        "value": reading.value,
        "unit": reading.unit,
        "better": reading.better,
        "flags": "",
    }
