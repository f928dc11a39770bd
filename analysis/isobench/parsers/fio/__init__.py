"""fio 2 and 3: normal, JSON and terse output."""

from collections.abc import Iterator
from dataclasses import dataclass

from isobench.errors import InputError
from isobench.parsers.fio import concurrency, json_output, normal_output, terse_output
from isobench.parsers.fio.jobs import readings
from isobench.parsers.model import Parser, Reading
from isobench.parsers.tool_output import ToolOutput

_JSON = r'"fio version"'
_NORMAL = rf"{normal_output.JOB}|^\S.*: \(g=\d+\): rw="


@dataclass(frozen=True)
class IoTotals:
    read_bytes: int
    read_requests: int
    write_bytes: int
    write_requests: int


def io_totals(text: str) -> IoTotals:
    """What all jobs in fio's JSON output asked of the disk, ramp time aside."""
    output = ToolOutput.of_output(text)
    output.require(_JSON, "fio's JSON")
    return IoTotals(*json_output.totals(output, "read"), *json_output.totals(output, "write"))


def is_buffered(text: str) -> bool:
    """Whether fio's JSON output shows that no job asked for direct I/O."""
    try:
        entries = json_output.own_entries(ToolOutput.of_output(text))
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
    r"|^verify: bad |^\w+: verify failed",
    read=_read,
    headline=frozenset({"read_iops", "write_iops", "read_latency_p99", "write_latency_p99", "sync_latency_p99"}),
    in_flight=concurrency.in_flight,
)
