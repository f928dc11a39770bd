"""Turns the raw output of benchmark tools into readings in unprefixed units."""

import math
from pathlib import Path

from isobench.errors import InputError
from isobench.parsers import (
    fio,
    gups,
    hpcc,
    iperf3,
    lcov,
    linpack,
    mpstat,
    netperf,
    nuttcp,
    ping,
    redis_benchmark,
    stream,
    stress_ng,
    sysbench,
    tinymembench,
    ycsb,
)
from isobench.parsers.model import Parser, Reading
from isobench.parsers.tool_output import ToolOutput
from isobench.reading.input_files import read_text

__all__ = ["TOOLS", "Reading", "headline_metrics", "in_flight", "parse", "parse_file", "require_tool"]

_PARSERS = {
    "fio": fio.PARSER,
    "gups": gups.PARSER,
    "hpcc": hpcc.PARSER,
    "iperf3": iperf3.PARSER,
    "lcov": lcov.PARSER,
    "linpack": linpack.PARSER,
    "mpstat": mpstat.PARSER,
    "netperf": netperf.PARSER,
    "nuttcp": nuttcp.PARSER,
    "ping": ping.PARSER,
    "redis-benchmark": redis_benchmark.PARSER,
    "stream": stream.PARSER,
    "stress-ng": stress_ng.PARSER,
    "sysbench": sysbench.PARSER,
    "tinymembench": tinymembench.PARSER,
    "ycsb": ycsb.PARSER,
}
TOOLS = tuple(_PARSERS)
_PARSERS |= hpcc.PARTS
# hpcc prints the output of these, some of it twice under different conditions.
_INSIDE_HPCC = ("gups", "linpack", "stream")


def parse(tool: str, text: str, *, strict: bool = True) -> list[Reading]:
    """Readings in the order printed. Where the text holds several runs, a case's metrics appear once for each.

    Unless `strict`, a run whose rate and latency contradict each other is read all the same.
    """
    parser = _parser(tool)
    output = ToolOutput.of_output(text)
    if not output.text.strip():
        raise InputError(f"line 1: the output is empty, so {tool} did not run or did not finish")
    _require_run_of(tool, output)
    readings = list(parser.read(output))
    if not readings:
        raise output.error_at_end(f"the output holds no {tool} result; the run failed or was cut off")
    for reading in readings:
        did_nothing = not reading.value and reading.better == "higher" and reading.metric in parser.headline
        if did_nothing or not 0 <= reading.value < math.inf:
            quantity = f"{reading.case} {reading.metric}".strip()
            raise output.error_at_end(f"{tool} failed: it reports {reading.value:g} for {quantity}")
    if strict and parser.check:
        parser.check(output)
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
    if tool in _INSIDE_HPCC and output.find(hpcc.PARSER.signature):
        raise output.error(f"this is not {tool} output alone; read it as that of hpcc")
    recognised = output.find(parser.signature)
    if not recognised:
        for other in ("hpcc", *TOOLS):
            if output.find(_PARSERS[other].signature):
                raise output.error(f"this is not {tool} output; it looks like that of {other}")
    if parser.failure:
        output.refuse(parser.failure, f"{tool} failed")
    if not recognised:
        raise output.error(f"this is not {tool} output, or it ends before any result: {output.excerpt()}")
