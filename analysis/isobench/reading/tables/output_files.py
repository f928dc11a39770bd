"""Writes results that hold untrusted text into folders that may have come from someone else."""

import math
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

import pandas as pd

from isobench.reading.tables.cells import escape_formula
from isobench.text import printable


def replace_file(path: Path, content: str | bytes) -> None:
    """Replaces the file in one step, and never writes through a link that stands in its place."""
    partial = path.with_name(f".{path.name}.{os.urandom(8).hex()}")
    try:
        partial.write_bytes(content.encode(errors="backslashreplace") if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def frame_as_csv(frame: pd.DataFrame) -> str:
    texts = frame.select_dtypes(exclude="number")
    escaped = {str(name): [*map(_escaped, column.tolist())] for name, column in texts.items()}
    # Several times faster than pandas' float_format.
    numbers = {
        str(name): ["" if math.isnan(value) else f"{value:.10g}" for value in column.tolist()]
        for name, column in frame.select_dtypes("float").items()
    }
    return frame.assign(**escaped, **numbers).to_csv(index=False, lineterminator="\n")


def as_cell(value: Any) -> str:
    if isinstance(value, str):
        return escape_formula(value)
    return "" if pd.isna(value) else str(value).lower().removesuffix(".0")


@lru_cache(maxsize=1 << 12, typed=True)
def _escaped(value: object) -> str:
    return as_cell(printable(value) if isinstance(value, str) else value)
