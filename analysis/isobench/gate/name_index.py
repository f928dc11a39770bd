"""Finds the rows that patterns match without trying every pattern on every row."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import TypeVar

Item = TypeVar("Item")
_PIECE = 3
_WILDCARD = re.compile(r"\[!?\]?[^\]]*\]|[*?]")


class NameIndex:
    """Of one column. Letter case is ignored."""

    def __init__(self, names: Sequence[str]) -> None:
        self._rows: dict[str, set[int]] = defaultdict(set)
        for row, name in enumerate(names):
            self._rows[name.casefold()].add(row)
        self._holding: dict[str, set[str]] = defaultdict(set)
        for name in self._rows:
            for piece in _pieces(f"\0{name}\0"):
                self._holding[piece].add(name)
        self._found: dict[str, set[int]] = {}

    def rows(self, pattern: str) -> set[int]:
        if not _WILDCARD.search(pattern := pattern.casefold()):
            return self._rows.get(pattern, set())
        if pattern not in self._found:
            # A name that matches holds every piece of the pattern's plain text.
            pieces = (piece for text in _WILDCARD.split(f"\0{pattern}\0") for piece in _pieces(text))
            names = common([self._holding.get(piece, set()) for piece in pieces] or [set(self._rows)])
            self._found[pattern] = {row for name in names if fnmatchcase(name, pattern) for row in self._rows[name]}
        return self._found[pattern]


def common(sets: list[set[Item]]) -> set[Item]:
    """In the time that the smallest takes."""
    return set.intersection(*sorted(sets, key=len))


def _pieces(text: str) -> set[str]:
    return {text[start : start + _PIECE] for start in range(len(text) - _PIECE + 1)}
