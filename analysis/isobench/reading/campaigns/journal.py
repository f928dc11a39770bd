"""Reads a node's journal, in which each attempt of a trial stands once."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from isobench.errors import InputError
from isobench.reading.documents import Document
from isobench_model.codec import RecordError
from isobench_model.journal import JournalLine
from isobench_model.migrations import read_line

_SIZE_LIMIT = 4 * 2**30  # a campaign may have a million trials, each with its evidence
_MOST_TRIALS = 10**9
_IDENTIFYING = ("position", "repetition", "platform", "benchmark", "case", "folder", "attempt")


class JournalEntry(NamedTuple):
    line: JournalLine
    place: str
    """The file and the number of the line."""
    damage: str = ""
    """What is wrong with the line, which then holds little more than which trial it was."""


def journal_entries(path: Path) -> Iterator[JournalEntry]:
    """A damaged line costs only its own trial, as long as it says which one that was."""
    for stored in _attempts(path):
        try:
            entry = JournalEntry(read_line(stored.content), stored.place)
        except RecordError as error:
            entry = JournalEntry(_identity(stored), stored.place, f"{stored.place}: {error}")
        if max(entry.line.position, abs(entry.line.repetition)) > _MOST_TRIALS:
            raise InputError(f"{entry.place}: the position or the repetition is over the limit of {_MOST_TRIALS:,}")
        yield entry


def _identity(stored: Document) -> JournalLine:
    known = {key: stored.content[key] for key in _IDENTIFYING if key in stored.content}
    status = "ok" if stored.content.get("status") == "ok" else "failed"
    try:
        return read_line(known | {"status": status, "started": "", "duration": 0})
    except RecordError as error:
        raise InputError(f"{stored.place}: {error}") from error


def _journal_lines(path: Path) -> Iterator[bytes]:
    if not path.exists():
        return
    if path.stat().st_size > _SIZE_LIMIT:
        raise InputError(f"{path}: larger than the limit of {_SIZE_LIMIT // 2**30} GiB")
    with path.open("rb") as journal:
        yield from journal


def _attempts(path: Path) -> Iterator[Document]:
    """The JSON of each line, of which only the position and the attempt are checked."""
    attempts: dict[int, int] = {}
    for number, line in enumerate(_journal_lines(path), 1):
        try:
            trial = Document.from_json(line, f"{path}: line {number}")
        except InputError:
            # A journal fetched during a write ends in part of a line. That trial counts as not finished.
            if not line.endswith(b"\n") or not line.strip():
                continue
            raise
        if (attempt := trial.get("attempt", int, 1)) <= attempts.get(position := trial.get("position", int), 0):
            raise InputError(f"{trial.place}: position {position} appears twice, which would count one trial as two")
        attempts[position] = attempt
        yield trial
