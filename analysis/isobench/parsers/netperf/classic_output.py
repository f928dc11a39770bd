"""netperf's classic tables, read into the names of its output selectors."""

import re

from isobench.parsers.quantities import NUMBER
from isobench.parsers.tool_output import ToolOutput

UNITS_ROW = r"^bytes +[Bb]ytes .*secs"
_RATE = rf"({NUMBER}(?=\s)|\d+\.\d\d)"  # whole only if something follows, or both decimals are there
_REQUEST_RESPONSE = rf"^ *\d+ +\d+ +(\d+) +(\d+) +{NUMBER} +{_RATE}"
_STREAM = rf"^ *\d+ +\d+ +\d+ +{NUMBER} +{_RATE}"
_UDP_STREAM = rf"^ *\d+ +(\d+) +{NUMBER} +\d+ +\d+ +{NUMBER}.*\n *\d+ +\d+\.\d+ +\d+ +{_RATE}"


def fields(run: ToolOutput) -> dict[str, str]:
    table, *others = run.sections(UNITS_ROW)
    if others:
        raise others[0].error("a second table has no banner to say which test it is")
    units = _units(run)
    if run.find(r"Okay +Errors"):  # the second row is what arrived
        row = _only_row(table, _UDP_STREAM, "the receiver's row")
        return {"MESSAGE_SIZE": row[1], "THROUGHPUT": row[2], "THROUGHPUT_UNITS": units}
    if run.find(r"Request +Resp\."):
        row = _only_row(table, _REQUEST_RESPONSE, "its row of results")
        return {"REQUEST_SIZE": row[1], "RESPONSE_SIZE": row[2], "THROUGHPUT": row[3], "THROUGHPUT_UNITS": units}
    # The message size of a TCP stream follows the socket buffer unless it is set, so it cannot name the case.
    return {"THROUGHPUT": _only_row(table, _STREAM, "its row of results")[1], "THROUGHPUT_UNITS": units}


def _units(run: ToolOutput) -> str:
    # With -f and -c, a request/response table has its unit one line higher, above a plain "per sec".
    if unit := run.value(r"^(?:bytes|Send) .* (10\^\dbits|[KMG]Bytes)\b"):
        return f"{unit}/s"
    return "Trans/s" if run.find(r"Elapsed +Trans\.") else ""


def _only_row(table: ToolOutput, pattern: str, what: str) -> re.Match[str]:
    first = table.require(pattern, what)
    details = table.find(r"^Alignment")  # -v 2 adds tables of other figures
    for row in table.find_all(pattern):
        if first.start() < row.start() < (details.start() if details else len(table.text)):
            raise table.error("a second result has no banner to say which test it is; leave out -P 0", row.start())
    return first
