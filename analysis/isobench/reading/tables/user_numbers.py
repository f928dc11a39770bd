"""Reads a column of numbers with a decimal point or a decimal comma, and refuses to guess between them."""

import math
import re
from collections.abc import Iterable

from isobench.reading.tables.user_table import Table

_SPACERS = " '\u00a0\u2009\u2019\u202f"
_OTHER_MARK = {".": ",", ",": "."}
# No exponent follows a group of thousands, so the mark in 2.908e+11 is a decimal one.
_NOTATION = {
    mark: re.compile(
        rf"[-+\u2212]?(?:(?:\d+|[1-9]\d{{0,2}}(?:[{other}{_SPACERS}]\d{{3}})+(?![eE]))(?:[{mark}]\d*)?|[{mark}]\d+)"
        r"(?:[eE][-+]?\d+)?",
        re.ASCII,
    )
    for mark, other in _OTHER_MARK.items()
}
_TO_PYTHON = {
    mark: str.maketrans({mark: ".", "\u2212": "-"} | dict.fromkeys(other + _SPACERS, ""))
    for mark, other in _OTHER_MARK.items()
}


def read_numbers(table: Table, column: str) -> list[float]:
    cells = table.columns[column]
    proofs: dict[str, list[int]] = {".": [], ",": []}  # the rows that only one decimal mark can explain
    doubtful: list[int] = []  # rows such as 1,234, whose value depends on the mark
    for row, cell in enumerate(cells):
        with_point, with_comma = _NOTATION["."].fullmatch(cell), _NOTATION[","].fullmatch(cell)
        if not with_point and not with_comma:
            problem = f"{cell[:40]!r} is not a finite number" if cell else "is empty"
            raise table.error(row, f"the {column} {problem}; write a plain number, or delete the row")
        if not with_point or not with_comma:
            proofs["." if with_point else ","].append(row)
        elif "." in cell or "," in cell:
            doubtful.append(row)
    translation = _TO_PYTHON[_decimal_mark(table, cells, proofs, doubtful)]
    numbers = [float(cell.translate(translation)) for cell in cells]
    for row, number in enumerate(numbers):
        if not math.isfinite(number):
            raise table.error(row, f"the {column} {cells[row][:40]!r} is too large")
    return numbers


def _decimal_mark(table: Table, cells: tuple[str, ...], proofs: dict[str, list[int]], doubtful: list[int]) -> str:
    if proofs["."] and proofs[","]:
        first, second = sorted([proofs["."][0], proofs[","][0]])
        raise table.error(
            second,
            f"{cells[second]!r} has another decimal mark than {cells[first]!r} on line {table.lines[first]}; "
            "use one throughout",
        )
    mark = next((mark for mark, rows in proofs.items() if rows), None) or _customary_mark(table.separator, cells)
    grouping = _OTHER_MARK[mark]
    if not any(grouping in cells[row] for row in proofs[mark]):
        for row in doubtful:
            if grouping in cells[row]:
                whole, fraction = cells[row].split(grouping)
                raise table.error(
                    row,
                    f"{cells[row]!r} is ambiguous: write {whole}{fraction} if the mark groups thousands, "
                    f"or {whole}{grouping}{fraction}0 if it is a decimal mark",
                )
    return mark


def _customary_mark(separator: str, cells: Iterable[str]) -> str:
    # Spreadsheets separate with semicolons where the comma is the decimal mark. But 987 beside 1,012 speaks against it.
    if separator == ";" and not any(len(cell) == 3 and cell.isdigit() for cell in cells):
        return ","
    return "."
