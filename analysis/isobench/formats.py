"""A verdict for programs, as JSON, and for a pull request, as Markdown."""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from isobench.text import markdown_text

# GitHub refuses a comment of more than 65,536 characters. The rest is left for the user's own words.
_MOST_BYTES = 60_000
_MOST_OPEN_ROWS, _LONGEST_CELL = 50, 400
_FRAME = 300  # bytes for a section's heading, its fold and the line on what it leaves out


def strict_json(content: Mapping[str, object]) -> str:
    """JSON has neither NaN nor infinity, so both become null."""
    return json.dumps(_finite(content), indent=1, allow_nan=False)


def _finite(value: object) -> object:
    if isinstance(value, Mapping):
        return {name: _finite(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_finite(each) for each in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


@dataclass(frozen=True)
class Section:
    """A table, or without a header a list. Its rows are plain text, and its title and header are our own words."""

    title: str
    rows: Sequence[Sequence[str]]
    header: Sequence[str] = ()
    folded: bool = False

    @classmethod
    def listing(cls, title: str, items: Iterable[str], folded: bool = False) -> "Section":
        return cls(title, [[item] for item in items], folded=folded)


def pull_request_comment(outcome: str, subject: str, sections: Sequence[Section]) -> str:
    """`outcome` is our own words, and `subject` begins with them. Each section may take half of the room left."""
    shown = [section for section in sections if section.rows]
    parts = [f"### {outcome}", _cell(subject)]
    room = _MOST_BYTES - sum(map(_size, parts)) - _FRAME * len(shown)
    for section in shown:
        lines, left_out = _lines(section, room if section is shown[-1] else room // 2)
        room -= sum(map(_size, lines))
        body = "\n".join(lines) + f"\n\n... and {left_out:,} more, which `--format json` lists." * bool(left_out)
        title = f"{section.title} ({len(section.rows):,})"
        parts.append(
            f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"
            if section.folded
            else f"**{title}**\n\n{body}"
        )
    return "\n\n".join(parts)


def _lines(section: Section, room: int) -> tuple[list[str], int]:
    """Those that fit, and how many rows do not."""
    lines = [_table_row(section.header), "|---" * len(section.header) + "|"] if section.header else []
    room -= sum(map(_size, lines))
    for count, row in enumerate(section.rows):
        line = _table_row(map(_cell, row)) if section.header else _item(row[0])
        room -= _size(line)
        if room < 0 or (count == _MOST_OPEN_ROWS and not section.folded):
            return lines, len(section.rows) - count
        lines.append(line)
    return lines, 0


def _table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _item(text: str) -> str:
    """Behind a joiner, a leading "1." or "-" starts no list within the list."""
    return f"- {'' if text[:1].isalpha() else '&#8288;'}{_cell(text)}"


def _cell(text: str) -> str:
    return markdown_text(text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}...")


def _size(line: str) -> int:
    return len(line.encode()) + 1
