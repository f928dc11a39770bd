"""The columns of swept settings in a CSV."""

import math
from dataclasses import replace

import pandas as pd

from isobench.errors import InputError
from isobench.reading import swept
from isobench.reading.columns import SWEPT
from isobench.reading.series import grouped
from isobench.reading.swept import NUMBER, SWITCH, TEXT, Setting, Settings, Value
from isobench.reading.tables import user_columns
from isobench.reading.tables.cells import SWITCHES, unescape_formula
from isobench.reading.tables.user_numbers import read_numbers
from isobench.reading.tables.user_table import Table


def take_declared(table: Table) -> tuple[Table, list[Settings]]:
    """The table without the columns that `swept` names, and each row's values of those."""
    declared = {cell: swept.kinds_in(cell) for cell in set(table.columns.get(SWEPT, ()))}
    if not (names := {name for kinds in declared.values() for name in kinds if name in table.columns}):
        return table, [{}] * len(table.lines)
    cells = [
        tuple((name, kind, table.columns[name][row]) for name, kind in declared[cell].items() if name in names)
        for row, cell in enumerate(table.columns[SWEPT])
    ]
    first_rows = {own: row for row, own in reversed(list(enumerate(cells)))}
    by_column = grouped(((name, kind), (cell, row)) for own, row in first_rows.items() for name, kind, cell in own)
    values = {column: _read(table, *column, dict(found)) for column, found in by_column.items()}
    settings = {
        own: {name: Setting(kind, values[name, kind][cell]) for name, kind, cell in own if cell in values[name, kind]}
        for own in first_rows
    }
    others = {name: column for name, column in table.columns.items() if name not in names}
    return replace(table, columns=others), [settings[own] for own in cells]


def with_the_users(table: Table, frame: pd.DataFrame, rows: list[Settings]) -> list[Settings]:
    """Adds those of a user's own settings that vary within a benchmark."""
    for name, cells in user_columns.setting_columns(table).items():
        varies = pd.Series(cells).groupby(frame["benchmark"], sort=False).transform("nunique") > 1
        if not varies.any():
            continue
        filled = {cell: row for row, cell in enumerate(cells) if cell}
        try:
            kind, values = NUMBER, _read(replace(table, columns={name: cells}), name, NUMBER, filled)
        except InputError:
            kind, values = TEXT, {cell: cell for cell in filled}
        column = swept.column_name(name)
        rows = [
            own | {column: Setting(kind, values[cell])} if cell and is_swept else own
            for own, cell, is_swept in zip(rows, cells, varies.tolist(), strict=True)
        ]
    return rows


def refuse_unlike_rows(table: Table, frame: pd.DataFrame, rows: list[Settings]) -> None:
    """Rows of one case count as its runs, so none may have another value of a setting."""
    first: dict[tuple[str, ...], Settings] = {}
    for row, case in enumerate(frame[swept.CASE].itertuples(False, None) if any(rows) else ()):
        if (usual := first.setdefault(case, rows[row])) is rows[row]:
            continue
        for name, value in usual.items():
            if rows[row].get(name, value) != value:
                raise table.error(row, f"the case {case[-1]!r} has another {name} above; give each value its own case")


def _read(table: Table, name: str, kind: str, rows: dict[str, int]) -> dict[str, Value]:
    """By cell, each of which is found in its row."""
    if kind == TEXT:
        return {cell: unescape_formula(cell) for cell in rows}
    rows = {cell: row for cell, row in rows.items() if cell}
    if kind == SWITCH:
        for cell, row in rows.items():
            if cell.lower() not in SWITCHES:
                raise table.error(row, f"{name} is {cell[:40]!r}; it must be true or false")
        return {cell: SWITCHES[cell.lower()] for cell in rows}
    finite = tuple(cell for cell in rows if cell.lower() != "inf")
    numbers = read_numbers(
        replace(table, columns={name: finite}, lines=[table.lines[rows[cell]] for cell in finite]), name
    )
    exact = (int(cell) if cell.isdecimal() else number for cell, number in zip(finite, numbers, strict=True))
    found = dict(zip(finite, exact, strict=True))
    return {cell: found.get(cell, math.inf) for cell in rows}
