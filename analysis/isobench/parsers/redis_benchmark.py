"""redis-benchmark and its forks: the full report, `-q` and `--csv`."""

import csv
import re
from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name, latency_metrics
from isobench.parsers.quantities import NUMBER, SECONDS, scaled
from isobench.parsers.tool_output import ToolOutput

_TITLE = r"====== (.+) ======$"
_QUIET = r"^(.+): (\S+) requests per second"
_CSV_HEADER = r'^"test","rps"'
_CSV_ROW = r'^"[^"\n]+","(?:\d+\.\d\d|-?nan|inf)"'
# The progress line of a test whose result never came.
_UNFINISHED = r"^(?:.*: rps=.*|[A-Z_]{3}[^:\n]*: (?:-?nan|inf|\d+\.?\d*)(?: (?!requests per second)r.*)?)\s*\Z"
_STATISTICS = ("mean", "min", "p50", "p95", "p99", "max")


def _read(output: ToolOutput) -> Iterator[Reading]:
    output.refuse(_UNFINISHED, "the last test was cut off")
    if output.find(_TITLE) and output.find(r"requests completed in"):
        for test in output.sections(_TITLE):
            yield from _full_report(test)
    elif output.find(f"{_CSV_HEADER}|{_CSV_ROW}"):
        yield from _csv_rows(output)
    else:
        for line in output.lines():
            if result := line.find(_QUIET):
                median = line.require(r"p50=(\S+) msec", "its latency")[1] if line.find("second,") else None
                yield from _readings(line, result[1].strip(), result[2], {"p50": median} if median else {})


def _full_report(test: ToolOutput) -> Iterator[Reading]:
    case = case_name(
        test.require(_TITLE, "a title")[1],
        clients=test.value(r"^ +(\d+) parallel clients"),
        payload=test.value(r"^ +(\d+) bytes payload"),
        threads=test.value(r"^ +threads: (\d+)"),
        keepalive=test.value(r"^ +keep alive: (0)"),
    )
    rate = test.require(r"^(?: +throughput summary: )?(\S+) requests per second", "its requests per second")[1]
    latencies = {}
    if test.find(r"throughput summary"):
        row = test.require(r"^ +avg +min +p50 +p95 +p99 +max *\n((?: +\d+\.\d{3}){6})", "its latency summary")
        latencies = dict(zip(_STATISTICS, row[1].split(), strict=True))
    return _readings(test, case, rate, latencies)


def _csv_rows(output: ToolOutput) -> Iterator[Reading]:
    widths = (2 + len(_STATISTICS),) if output.find(_CSV_HEADER) else (2, 2 + len(_STATISTICS))
    for line in output.lines():
        if not line.text.startswith('"') or line.find(_CSV_HEADER):
            continue
        # Titles are the user's commands, whose quotes are not escaped, so only the numbers are read as CSV.
        row = line.find(r'\A"(.*?)",("[-\w.]+"(?:,"[-\w.]+")*) *$')
        numbers = next(csv.reader([row[2]])) if row and len(row[2]) < 1000 else []
        if not row or 1 + len(numbers) not in widths:
            raise line.error("the row lacks values; it was cut off")
        yield from _readings(line, row[1], numbers[0], dict(zip(_STATISTICS, numbers[1:], strict=False)))


def _readings(place: ToolOutput, case: str, rate: str, latencies: dict[str, str]) -> Iterator[Reading]:
    for number in (rate, *latencies.values()):
        if not re.fullmatch(NUMBER, number):
            raise place.error(f"{case} reports {number[:40]!r}; the test was too short to time, so raise -n")
    yield Reading(case, "throughput", float(rate), "op/s", "higher")
    for statistic, milliseconds in latencies.items():
        yield Reading(case, f"latency_{statistic}", scaled(milliseconds, SECONDS["ms"]), "s", "lower")


PARSER = Parser(
    signature=rf"\d requests completed in |: rps=|{_QUIET}|{_CSV_HEADER}|{_CSV_ROW}",
    failure=r"Could not connect to \w+ at |Error from server|^Error: |Error writing to the server|"
    r"All clients disconnected|Unexpected error reply|^Writing to socket: ",
    read=_read,
    metrics=("throughput", *latency_metrics("")),
    headline=frozenset({"throughput", "latency_p99"}),
)
