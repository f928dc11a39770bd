"""The table that sorts a profile's samples into categories."""

import fnmatch
import re
from typing import NamedTuple

from isobench.errors import InputError
from isobench.reading.documents import Document

UNMATCHED = "unmatched"
_PLACES = ("files", "threads", "innermost", "within")
_EVENTS = ("cycles", "cpu-clock")


class Frame(NamedTuple):
    symbol: str
    file: str
    in_kernel: bool


class Stack(NamedTuple):
    thread: str
    frames: tuple[Frame, ...]
    """The innermost first."""


class Rule:
    def __init__(self, record: Document) -> None:
        if unknown := sorted(map(str, set(record.content) - {"category", "event", *_PLACES})):
            raise InputError(
                f"{record.place}: there is no key {unknown[0]!r}; use category, event, {', '.join(_PLACES)}"
            )
        self.category, self.event = record.get("category", str).lower(), record.get("event", str, "")
        if not re.fullmatch(r"[a-z]\w*", self.category, re.ASCII) or self.category in (UNMATCHED, "samples"):
            raise InputError(f"{record.place}: {self.category!r} cannot name a category; use letters, digits and _")
        if self.event not in ("", *_EVENTS):
            raise InputError(f"{record.place}: the event is {self.event!r}; it must be {' or '.join(_EVENTS)}")
        globs = {place: _globs(record, place) for place in _PLACES if record.content.get(place)}
        if not globs:
            raise InputError(f"{record.place}: it matches nothing; give it one of {', '.join(_PLACES)}")
        self.content = {"category": self.category, **({"event": self.event} if self.event else {}), **globs}
        self._patterns = {place: re.compile("|".join(map(fnmatch.translate, each))) for place, each in globs.items()}

    def matches(self, stack: Stack) -> bool:
        in_kernel = [frame.symbol for frame in stack.frames if frame.in_kernel]
        names = {"innermost": in_kernel[:1], "within": in_kernel}
        if stack.frames and not stack.frames[0].in_kernel:
            names = {"files": [stack.frames[0].file], "threads": [stack.thread]}
        return any(pattern.match(name) for place, pattern in self._patterns.items() for name in names.get(place, []))


def read_rules(table: object, place: str) -> list[Rule]:
    if not isinstance(table, list):
        raise InputError(f"{place}: expected a list of rules, such as [{{category: crypto, within: [aes_*]}}]")
    return [Rule(Document.of(_plain(each), f"{place}: rule {number}")) for number, each in enumerate(table, 1)]


def _plain(rule: object) -> object:
    """Ansible's texts are of classes of its own."""
    if not isinstance(rule, dict):
        return rule
    return {str(key): "".join(value) if isinstance(value, str) else value for key, value in rule.items()}


def _globs(record: Document, place: str) -> list[str]:
    given = record.content[place]
    globs = [each.strip() for each in given.split(",")] if isinstance(given, str) else given
    if not isinstance(globs, list) or not all(isinstance(each, str) and each for each in globs):
        raise InputError(f"{record.place}: {place!r} must be a list of names, in which * stands for anything")
    return list(globs)
