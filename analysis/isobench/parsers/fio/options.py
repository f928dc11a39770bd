"""The options of a job, as far as fio's JSON repeats them."""

import re
from dataclasses import dataclass

from isobench.parsers.documents import Node
from isobench.parsers.quantities import INTEGER

_FALSE = ("0", "false")


@dataclass(frozen=True)
class Options:
    """The job's own come after the global ones. Empty in old versions, which print neither."""

    given: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, report: Node, entry: Node) -> "Options":
        shared = report.get("global options")
        if isinstance(shared, list):  # one for each server
            address = entry.get("hostname"), entry.get("port")
            servers = report["global options"].elements()
            shared = next((each.content for each in servers if (each.get("hostname"), each.get("port")) == address), {})
        sections = [section for section in (shared, entry.get("job options")) if isinstance(section, dict)]
        return cls(tuple((name, str(value)) for section in sections for name, value in section.items()))

    def text(self, name: str) -> str | None:
        return dict(self.given).get(name)

    def is_on(self, *names: str) -> bool:
        """Whether any of them is. One that is given without a value is on."""
        return any(self.text(name) not in (None, *_FALSE) for name in names)

    def is_off(self, name: str) -> bool:
        return self.text(name) in _FALSE

    def count(self, name: str) -> int:
        text = self.text(name) or ""
        return max(1, int(text)) if re.fullmatch(INTEGER, text) else 1

    @property
    def is_buffered(self) -> bool:
        # Each of the two options undoes the other.
        choices = [
            (value in _FALSE) == (name == "direct") for name, value in self.given if name in ("direct", "buffered")
        ]
        return choices[-1] if choices else bool(self.given)
