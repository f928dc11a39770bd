"""Reads a node's journal, in which each attempt of a trial stands once."""

from collections.abc import Iterator
from pathlib import Path

from isobench.errors import InputError
from isobench.reading.documents import Record

_SIZE_LIMIT = 4 * 2**30  # a campaign may have a million trials, each with its evidence


def _journal_lines(path: Path) -> Iterator[bytes]:
    if not path.exists():
        return
    if path.stat().st_size > _SIZE_LIMIT:
        raise InputError(f"{path}: larger than the limit of {_SIZE_LIMIT // 2**30} GiB")
    with path.open("rb") as journal:
        yield from journal


def read_journal(path: Path) -> Iterator[Record]:
    attempts: dict[int, int] = {}
    for number, line in enumerate(_journal_lines(path), 1):
        try:
            trial = Record.from_json(line, f"{path}: line {number}")
        except InputError:
            # A journal fetched during a write ends in part of a line. That trial counts as not finished.
            if not line.endswith(b"\n") or not line.strip():
                continue
            raise
        if (attempt := trial.get("attempt", int, 1)) <= attempts.get(position := trial.get("position", int), 0):
            raise InputError(f"{trial.place}: position {position} appears twice, which would count one trial as two")
        attempts[position] = attempt
        yield trial
