"""Sets tables and paragraphs in Markdown and in LaTeX. A user's text stays text in both."""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from isobench.reporting.tables import Cell, Row, Table
from isobench.text import markdown_text, printable

NOTICE = "isobench report writes this file, and replaces it. Copy it before you edit it."
_LATEX = {
    **{character: f"\\{character}" for character in "#%&_{}"},
    # The text symbols for these would come as Type 3 fonts where the fonts cm-super are not installed.
    "$": r"$\$$",
    "`": r"\`{}",
    "\N{MICRO SIGN}": r"$\mu$",
    "\N{GREEK SMALL LETTER MU}": r"$\mu$",
    **{character: f"{{{character}}}" for character in "[]*"},  # after a line break they would be its options
    "\\": r"\textbackslash{}",
    "^": r"\textasciicircum{}",
    "~": r"\textasciitilde{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r"\texttt{\char34}",  # LaTeX's default encoding has a straight double quote in this font only
    "±": r"$\pm$",
    "↑": r"$\uparrow$",
    "↓": r"$\downarrow$",
    "≥": r"$\geq$",
    "≤": r"$\leq$",
}
_ESCAPES = str.maketrans(_LATEX)
_HEADING, _NAME, _NOTE = 10, 24, 48  # the characters in a line of each
_MOST_LINES = 55
_CHARACTER, _GAP, _COLUMN, _PAGE = 0.06, 0.083, 3.33, 7  # inches


class Markup(NamedTuple):
    table: Callable[[Table], str]
    paragraphs: Callable[[Sequence[str]], str]


def _markdown_table(table: Table) -> str:
    rows = [
        ["Workload", "Metric", *map(markdown_text, table.platforms)],
        ["---", "---", *["---:"] * len(table.platforms)],
    ]
    for workload, own in table.sections:
        rows += [[markdown_text(workload), markdown_text(row.name), *map(_markdown_cell, row.cells)] for row in own]
    body = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    notes = [*table.notes, *(f"({letter}) {remark}" for remark, letter in table.letters.items())]
    return f"<!-- {NOTICE} -->\n\n{body}\n" + "  \n".join(map(markdown_text, notes)) + "\n"


def _markdown_cell(cell: Cell) -> str:
    return " ".join(filter(None, [cell.value, cell.spread, cell.letters and f"({cell.letters})"]))


def _markdown_paragraphs(paragraphs: Sequence[str]) -> str:
    return "\n\n".join([f"<!-- {NOTICE} -->", *map(markdown_text, paragraphs)]) + "\n"


def _latex_table(table: Table) -> str:
    columns, room = len(table.platforms) + 1, table.width or _COLUMN
    if _inches(table, on_two_lines=True) > room:
        room = max(room, _PAGE)
    set_row = _on_two_lines if _inches(table, on_two_lines=False) > room else _on_one_line
    across = max(_NOTE, int(_inches(table, set_row is _on_two_lines) / _CHARACTER))

    def spanning(text: str, style: str) -> list[str]:
        lines = textwrap.wrap(printable(text), across)
        return [rf"\multicolumn{{{columns}}}{{@{{}}l@{{}}}}{{{style} {_tex(line)}}} \\" for line in lines]

    head = [
        r"{\footnotesize\setlength{\tabcolsep}{3pt}%",
        rf"\begin{{tabular}}{{@{{}}l{'r' * (columns - 1)}@{{}}}}",
        r"\toprule",
        " & ".join(["", *(_stacked(name, _HEADING, "r") for name in table.platforms)]) + r" \\",
        r"\midrule",
    ]
    parts: list[list[str]] = [[]]
    for workload, rows in table.sections:
        lines = spanning(workload, r"\itshape") + [" & ".join(cells) + r" \\" for row in rows for cells in set_row(row)]
        if workload and parts[-1] and len(parts[-1]) + len(lines) > _MOST_LINES:
            parts.append([])  # a page can break between two tabulars
        parts[-1] += [r"\addlinespace" if workload else r"\midrule"] * bool(parts[-1]) + lines
    remarks = "; ".join(f"({letter}) {remark}" for remark, letter in table.letters.items())
    feet = [*[[]] * (len(parts) - 1), spanning(" ".join([*table.notes, remarks]), r"\scriptsize")]
    tabulars = (
        "\n".join([*head, *part, r"\bottomrule", *foot, r"\end{tabular}}"])
        for part, foot in zip(parts, feet, strict=True)
    )
    return f"% {NOTICE} It needs the package booktabs.\n" + "\n\\par\\medskip\\noindent\n".join(tabulars) + "\n"


def _inches(table: Table, on_two_lines: bool) -> float:
    """Its width, roughly."""
    rows, join = [row for _, own in table.sections for row in own], max if on_two_lines else sum
    widths = [min(max((join((len(row.metric), len(row.unit) + 1)) for row in rows), default=0), _NAME)]
    for at, name in enumerate(table.platforms):
        cells = (row.cells[at] for row in rows)
        longest = max((join((len(each.value + each.letters), len(each.spread) + 1)) for each in cells), default=0)
        widths.append(max(longest, *map(len, _lines(name, _HEADING))))
    return _CHARACTER * sum(widths) + _GAP * len(table.platforms)


def _on_one_line(row: Row) -> list[list[str]]:
    cells = (_value(each) + _spread(each, r"\,") + _letters(each) for each in row.cells)
    return [[_stacked(row.name, _NAME, "l"), *cells]]


def _on_two_lines(row: Row) -> list[list[str]]:
    return [
        [_stacked(row.metric, _NAME, "l"), *(_letters(each) + _value(each) for each in row.cells)],
        [rf"\quad {_tex(row.unit)}", *map(_spread, row.cells)],
    ]


def _value(cell: Cell) -> str:
    return _tex(cell.value).replace("-", "$-$")


def _spread(cell: Cell, gap: str = "") -> str:
    return rf"{gap}{{\scriptsize {_tex(cell.spread)}}}" if cell.spread else ""


def _letters(cell: Cell) -> str:
    return rf"\textsuperscript{{{cell.letters}}}" if cell.letters else ""


def _stacked(text: str, width: int, side: str) -> str:
    if len(lines := _lines(text, width)) == 1:
        return _tex(text)
    return rf"\begin{{tabular}}[b]{{@{{}}{side}@{{}}}}" + r" \\ ".join(map(_tex, lines)) + r"\end{tabular}"


def _lines(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text]
    words = printable(text).replace("_", "_\n")
    return [each.replace("_ ", "_") for each in textwrap.wrap(words, width, break_long_words=False)]


def _latex_paragraphs(paragraphs: Sequence[str]) -> str:
    filled = (textwrap.fill(_tex(each), 120, break_long_words=False, break_on_hyphens=False) for each in paragraphs)
    return f"% {NOTICE}\n" + "\n\n".join(filled) + "\n"


def _tex(text: str) -> str:
    # TeX would join two hyphens into a dash, and two commas or apostrophes into a quotation mark.
    return re.sub(r"([-,'])(?=\1)", r"\1{}", printable(text).translate(_ESCAPES))


MARKUPS = {"md": Markup(_markdown_table, _markdown_paragraphs), "tex": Markup(_latex_table, _latex_paragraphs)}
