"""A user's table of EPSS scores, by kernel function."""

import re
from pathlib import Path

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.reading.tables.user_numbers import read_numbers
from isobench.reading.tables.user_table import Table, read_table

MOST_FUNCTIONS = 20_000


def read_epss(path: Path) -> dict[str, float]:
    """The chance that any of a function's flaws is exploited, taking them as independent."""
    text = read_text(path)
    try:
        return _by_function(read_table(text, ("function", "epss"), "a table of EPSS scores"))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _by_function(table: Table) -> dict[str, float]:
    flaws: dict[tuple[str, str], float] = {}
    for row, score in enumerate(read_numbers(table, "epss")):
        if not (name := re.fullmatch(r"(\w+)(\(\))?", table.columns["function"][row], re.ASCII)):
            raise table.error(row, f"{table.columns['function'][row][:40]!r} is not the name of a function")
        if not 0 <= score <= 1:
            raise table.error(row, f"the epss is {score:g}; it must be a probability, from 0 to 1")
        flaw = name[1].lower(), table.columns["cve"][row].upper() if "cve" in table.columns else ""
        if flaws.setdefault(flaw, score) != score:
            raise table.error(row, f"{name[1]} has another score above; tell its flaws apart in a column named cve")
    spared: dict[str, float] = {}
    for (function, _), score in flaws.items():
        spared[function] = spared.get(function, 1) * (1 - score)
    if len(spared) > MOST_FUNCTIONS:
        raise InputError(f"it names {len(spared):,} functions; the limit is {MOST_FUNCTIONS:,}")
    return {function: round(1 - chance, 12) for function, chance in sorted(spared.items())}
