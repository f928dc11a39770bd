"""Finds the rows of a user's table that were pasted more than once, where no repetition number shows it."""

import math
from collections import Counter
from itertools import pairwise

import pandas as pd

from isobench.reading.columns import SERIES
from isobench.reading.tables import user_columns
from isobench.reading.tables.user_table import Table


def copied(table: Table, unnumbered: pd.DataFrame) -> list[int]:
    """The rows that repeat an earlier one."""
    others = user_columns.ignored(table)
    rows = unnumbered[[*SERIES, "value"]].assign(
        **{f"other {name}": pd.Series(table.columns[name]) for name in others if len(unnumbered)}
    )
    if not (repeats := rows.duplicated()).any():
        return []
    if any(user_columns.numbers_runs(name) and all(table.columns[name]) for name in others):
        return rows.index[repeats].tolist()
    series = rows.groupby(SERIES, sort=False).ngroup()
    contents: dict[int, Counter[tuple[object, ...]]] = {number: Counter() for number in series[repeats].tolist()}
    for number, content in zip(series.tolist(), rows.iloc[:, len(SERIES) :].itertuples(False, None), strict=True):
        if number in contents:
            contents[number][content] += 1
    pasted = [number for number, counts in contents.items() if _is_pasted(counts)]
    return rows.index[repeats & series.isin(pasted)].tolist()


def _is_pasted(counts: Counter[tuple[object, ...]]) -> bool:
    """Every row is there twice, say. Values in even steps recur by chance, as those of a coarse clock do."""
    values = sorted({float(str(content[0])) for content in counts})
    steps = [later - earlier for earlier, later in pairwise(values)]
    return math.gcd(*counts.values()) > 1 and not all(math.isclose(step, steps[0], rel_tol=1e-4) for step in steps)
