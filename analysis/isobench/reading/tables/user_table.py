"""Finds the table in a CSV file as people save it: any usual separator, a title above it, empty rows."""

import csv
import io
import sys
from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice

from isobench.errors import InputError

_SEPARATORS = ",;\t|"
_MEASUREMENTS = "a measurements CSV"
_HEADER_WITHIN_LINES = 100
_LONGEST_HEADER = 10_000


@dataclass(frozen=True)
class Table:
    separator: str
    columns: dict[str, tuple[str, ...]]
    lines: list[int]
    headings: dict[str, str]
    """Each column's name as it was typed."""

    def error(self, row: int, cause: str) -> InputError:
        return InputError(f"line {self.lines[row]}: {cause}")


def read_table(text: str, required: Collection[str], kind: str = _MEASUREMENTS) -> Table:
    """The table whose header has the required names. Names are made lower case, and cells are trimmed."""
    if not text.strip():
        raise InputError("line 1: the file is empty")
    stream = io.StringIO(text, newline="")
    header_line, separator, headings = _find_header(stream, required, kind)
    names = [heading.lower() for heading in headings]
    reader = csv.reader(stream, delimiter=separator, skipinitialspace=True)
    rows, lines = [], []
    width, last_width, next_line = len(names), len(names), header_line + 1
    try:
        for cells in reader:
            line, next_line = next_line, header_line + reader.line_num + 1
            row = [sys.intern(cell.strip()) for cell in cells]  # names repeat, so sharing them saves most of the memory
            if _is_filler(row, names):
                continue
            if any(row[width:]):
                raise InputError(
                    f"line {line}: {len(row)} cells under a header of {width}; "
                    f"put quotes around any text or number that holds {separator!r}"
                )
            last_width = len(row)
            rows.append(row if last_width == width else (row + [""] * width)[:width])
            lines.append(line)
    except csv.Error as error:
        raise InputError(f"line {next_line}: {error}; is a quote left open?") from error
    if not rows:
        raise InputError(f"line {header_line}: the header has no rows below it")
    if last_width < width and not text.endswith(("\n", "\r")):
        raise InputError(f"line {lines[-1]}: the last row has {last_width} of {width} cells; the file is cut off")
    columns = {name: cells for name, cells in zip(names, zip(*rows, strict=True), strict=True) if name}
    return Table(separator, columns, lines, dict(zip(names, headings, strict=True)))


def _find_header(stream: io.StringIO, required: Collection[str], kind: str) -> tuple[int, str, list[str]]:
    nearest_line, nearest_missing = 1, list(required)
    for line, content in enumerate(islice(stream, _HEADER_WITHIN_LINES), 1):
        for separator in _SEPARATORS:
            cells = next(csv.reader([content[:_LONGEST_HEADER]], delimiter=separator, skipinitialspace=True))
            names = [cell.strip().lower() for cell in cells]
            missing = [name for name in required if name not in names]
            if not missing:
                while not names[-1]:
                    names.pop()
                if repeated := [name for name in names if name and names.count(name) > 1]:
                    raise InputError(f"line {line}: the header has the column {repeated[0]!r} twice")
                return line, separator, [cell.strip() for cell in cells[: len(names)]]
            if len(missing) < len(nearest_missing):
                nearest_line, nearest_missing = line, missing
    if len(nearest_missing) < len(required):
        raise InputError(
            f"line {nearest_line}: the header lacks {', '.join(nearest_missing)}; it needs {', '.join(required)}"
        )
    advice = ". For a tool's raw output, use `isobench import`" if kind == _MEASUREMENTS else ""
    raise InputError(f"line 1: this is not {kind}: no header has the columns {', '.join(required)}{advice}")


def _is_filler(row: list[str], names: list[str]) -> bool:
    """An empty row, a comment, a Markdown fence, or the header again where files were joined."""
    if not row or not any(row[1:]):
        return not row or not row[0] or row[0].startswith(("#", "```"))
    starts_like_header = row[0].lstrip("\ufeff").lower() == names[0]
    return starts_like_header and [cell.lower() for cell in row[1 : len(names)]] == names[1:]
