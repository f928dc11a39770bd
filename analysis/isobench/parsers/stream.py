"""McCalpin's STREAM, and the builds derived from it."""

from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.quantities import NUMBER, prefixed
from isobench.parsers.tool_output import ToolOutput

_OPENING = r"(?:This system uses|Assuming) \d+ bytes per"
_TABLE = r"^ *Function +(?:Best )?Rate \(?([MG])B/s"


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run in output.runs(_OPENING, _TABLE):
        prefix = run.require(_TABLE, "its table of rates")[1]
        case = case_name(
            elements=run.value(r"(?:Array size|Total Aggregate Array size) *= *(\d+)"),
            threads=run.value(r"Number of Threads counted *= *(\d+)")
            or run.value(r"Number of Threads(?: requested)? *= *(\d+)"),
        )
        for kernel in ("Copy", "Scale", "Add", "Triad"):
            rate = run.require(rf"^ *{kernel}: *({NUMBER}) +\d", f"a finite rate for {kernel}")[1]
            yield Reading(case, f"{kernel.lower()}_bandwidth", prefixed(rate, prefix, 1000), "B/s", "higher")
        if run.find(_OPENING):
            run.require(r"Solution Validates", "'Solution Validates'")


PARSER = Parser(
    signature=f"{_OPENING}|{_TABLE}|STREAM version",
    failure=r"Failed Validation",
    read=_read,
    metrics=("copy_bandwidth", "scale_bandwidth", "add_bandwidth", "triad_bandwidth"),
    headline=frozenset({"copy_bandwidth", "triad_bandwidth"}),
)
