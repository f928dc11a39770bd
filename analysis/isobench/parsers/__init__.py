"""Turns the raw output of benchmark tools into readings in unprefixed units."""

import math
from functools import lru_cache
from pathlib import Path

from isobench.discovery import discover
from isobench.errors import InputError
from isobench.input_files import read_text
from isobench.parsers.model import IoTotals, Parser, Reading
from isobench.parsers.tool_output import ToolOutput

__all__ = [
    "TOOLS",
    "IoTotals",
    "Reading",
    "counts_io",
    "headline_metrics",
    "in_flight",
    "io_totals",
    "is_buffered",
    "known_metrics",
    "parse",
    "parse_file",
    "require_tool",
]

_BY_TOOL = {name.replace("_", "-"): parser for name, parser in discover(__name__, "PARSER", Parser).items()}
TOOLS = tuple(_BY_TOOL)
_PARSERS = _BY_TOOL | {name: part for suite in _BY_TOOL.values() for name, part in suite.parts.items()}
_SUITES = [name for name, parser in _BY_TOOL.items() if parser.includes]


def parse(tool: str, text: str, *, strict: bool = True) -> list[Reading]:
    """Readings in the order printed. Where the text holds several runs, a case's metrics appear once for each.

    Unless `strict`, a run whose rate and latency contradict each other is read all the same.
    """
    output = ToolOutput.of_output(text)
    readings = list(_readings(tool, output))
    if strict and (check := _parser(tool).check):
        check(output)
    return readings


@lru_cache(maxsize=1)  # `in_flight` asks again
def _readings(tool: str, output: ToolOutput) -> tuple[Reading, ...]:
    parser = _parser(tool)
    if not output.text.strip():
        raise InputError(f"line 1: the output is empty, so {tool} did not run or did not finish")
    _require_run_of(tool, output)
    readings = tuple(parser.read(output))
    if not readings:
        raise output.error_at_end(f"the output holds no {tool} result; the run failed or was cut off")
    for reading in readings:
        did_nothing = not reading.value and reading.better == "higher" and reading.metric in parser.headline
        if did_nothing or not 0 <= reading.value < math.inf:
            quantity = f"{reading.case} {reading.metric}".strip()
            raise output.error_at_end(f"{tool} failed: it reports {reading.value:g} for {quantity}")
    return readings


def parse_file(tool: str, path: str | Path, *, strict: bool = True) -> list[Reading]:
    require_tool(tool)
    text = read_text(Path(path), errors="replace")  # console logs hold stray bytes, but never inside a number
    try:
        return parse(tool, text, strict=strict)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def in_flight(tool: str, text: str, runtime: float | None = None) -> float | None:
    """The mean number of requests in flight while the tool made load: rate times mean latency, by Little's law.

    `runtime` is the seconds that the tool was asked to run. None if the output cannot tell, or holds several runs.
    """
    parser = _parser(tool)
    if not parser.in_flight:
        return None
    try:
        parse(tool, text, strict=False)
        requests = parser.in_flight(ToolOutput.of_output(text), runtime)
    except InputError:
        return None
    return requests if requests and 0 < requests < math.inf else None


def counts_io(tool: str) -> bool:
    return _parser(tool).io_totals is not None


def io_totals(tool: str, text: str) -> IoTotals:
    """What the tool asked of the disk. Only for a tool that `counts_io`."""
    if not (count := _parser(tool).io_totals):
        raise InputError(f"{tool} does not report how much I/O it did")
    return count(ToolOutput.of_output(text))


def is_buffered(tool: str, text: str) -> bool:
    """Whether the output shows that the tool asked for no direct I/O."""
    shows = _parser(tool).is_buffered
    return shows is not None and shows(ToolOutput.of_output(text))


def known_metrics(tool: str) -> tuple[str, ...]:
    """All that the parser can give. They may hold wildcards."""
    return _parser(tool).metrics


def headline_metrics(tool: str) -> frozenset[str]:
    """The few metrics that a regression gate judges by default."""
    return _parser(tool).headline


def require_tool(tool: str) -> None:
    if tool not in _PARSERS:
        raise InputError(f"there is no parser for {tool!r}; choose one of {', '.join(TOOLS)}")


def _parser(tool: str) -> Parser:
    require_tool(tool)
    return _PARSERS[tool]


def _require_run_of(tool: str, output: ToolOutput) -> None:
    parser = _PARSERS[tool]
    for suite in _SUITES:
        if tool in _PARSERS[suite].includes and output.find(_PARSERS[suite].signature):
            raise output.error(f"this is not {tool} output alone; read it as that of {suite}")
    recognised = output.find(parser.signature)
    if not recognised:
        for other in (*_SUITES, *TOOLS):
            if output.find(_PARSERS[other].signature):
                raise output.error(f"this is not {tool} output; it looks like that of {other}")
    if parser.failure:
        output.refuse(parser.failure, f"{tool} failed")
    if not recognised:
        raise output.error(f"this is not {tool} output, or it ends before any result: {output.excerpt()}")
