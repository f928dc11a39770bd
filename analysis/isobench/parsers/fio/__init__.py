"""fio 2 and 3: normal, JSON and terse output."""

from collections.abc import Iterator

from isobench.errors import InputError
from isobench.parsers.fio import concurrency, json_output, normal_output, terse_output
from isobench.parsers.fio.jobs import readings
from isobench.parsers.model import IoTotals, Parser, Reading
from isobench.parsers.tool_output import ToolOutput

_JSON = r'"fio version"'
_NORMAL = rf"{normal_output.JOB}|^\S.*: \(g=\d+\): rw="

_DIRECTIONS = ("read", "write", "trim", "mixed")
_LATENCIES = (*(f"{each}_latency" for each in (*_DIRECTIONS, "sync")), *(f"{each}_completion" for each in _DIRECTIONS))


def _io_totals(output: ToolOutput) -> IoTotals:
    """Of all jobs, ramp time aside."""
    output.require(_JSON, "fio's JSON")
    return IoTotals(*json_output.totals(output, "read"), *json_output.totals(output, "write"))


def _is_buffered(output: ToolOutput) -> bool:
    try:
        entries = json_output.own_entries(output)
        # A group's report has the options of its first job alone, so any other job is unknown.
        return bool(entries) and all(entry.options.is_buffered and entry.jobs_seen <= entry.copies for entry in entries)
    except InputError:
        return False


def _read(output: ToolOutput) -> Iterator[Reading]:
    # One run can print several forms; take the most precise.
    if output.find(_JSON):
        runs = json_output.runs(output)
    elif output.find(_NORMAL):
        runs = normal_output.runs(output)
    else:
        runs = terse_output.runs(output)
    for jobs in runs:
        yield from readings(jobs)


PARSER = Parser(
    signature=f"{_JSON}|{_NORMAL}|{terse_output.JOB}",
    failure=r"fio: (?:terminating on signal|pid=\d+, (?:err=|got signal)|io_u error|failed parsing|engine \S+ not load)"
    r"|verify(?:(?<=^verify): bad |(?<=\w: verify) failed)",
    read=_read,
    metrics=(
        *(f"{direction}_{rate}" for rate in ("iops", "bandwidth") for direction in _DIRECTIONS),
        *(f"{latency}_{kind}" for latency in _LATENCIES for kind in ("mean", "p[0-9]*")),
    ),
    headline=frozenset({"read_iops", "write_iops", "read_latency_p99", "write_latency_p99", "sync_latency_p99"}),
    in_flight=concurrency.in_flight,
    io_totals=_io_totals,
    is_buffered=_is_buffered,
)
