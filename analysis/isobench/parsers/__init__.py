"""Turns the raw output of benchmark tools into readings in unprefixed units."""

import math
from pathlib import Path

from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers import fio
from isobench.parsers.model import Parser, Reading
from isobench.parsers.passage import Passage

__all__ = ["TOOLS", "Reading", "headline_metrics", "parse", "parse_file", "require_tool"]

_PARSERS = {
    "fio": fio.PARSER,
}
TOOLS = tuple(sorted(_PARSERS))


def parse(tool: str, text: str) -> list[Reading]:
    """Readings in the order printed. Where the text holds several runs, a case's metrics appear once for each."""
    parser = _parser(tool)
    output = Passage.of_output(text)
    if not output.text.strip():
        raise InputError(f"line 1: the output is empty, so {tool} did not run or did not finish")
    recognised = output.find(parser.signature)
    if not recognised and (others := [name for name in TOOLS if output.find(_PARSERS[name].signature)]):
        raise output.error(f"this is not {tool} output; it looks like that of {others[0]}")
    if parser.failure:
        output.refuse(parser.failure, f"{tool} failed")
    if not recognised:
        raise output.error(f"this is not {tool} output, or it ends before any result: {output.excerpt()}")
    readings = list(parser.read(output))
    if not readings:
        raise output.error_at_end(f"the output holds no {tool} result; the run failed or was cut off")
    for reading in readings:
        if not math.isfinite(reading.value) or reading.value < 0:
            raise output.error(f"{tool} reports {reading.value} for {reading.metric}, which is no measurement")
    return readings


def parse_file(tool: str, path: str | Path) -> list[Reading]:
    require_tool(tool)
    text = read_text(Path(path), errors="replace")  # console logs hold stray bytes, but never inside a number
    try:
        return parse(tool, text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def headline_metrics(tool: str) -> frozenset[str]:
    """The few metrics that a regression gate judges by default."""
    return _parser(tool).headline


def require_tool(tool: str) -> None:
    if tool not in _PARSERS:
        raise InputError(f"there is no parser for {tool!r}; choose one of {', '.join(TOOLS)}")


def _parser(tool: str) -> Parser:
    require_tool(tool)
    return _PARSERS[tool]
