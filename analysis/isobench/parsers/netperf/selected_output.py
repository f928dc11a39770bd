"""netperf's selectable output: `-k` (names and values), `-o` (CSV) and `-O` (aligned columns)."""

import re
from itertools import pairwise

from isobench.parsers.quantities import NUMBER
from isobench.parsers.tool_output import ToolOutput

_SELECTORS = {
    "Throughput": "THROUGHPUT",
    "Throughput Units": "THROUGHPUT_UNITS",
    "Transaction Rate Tran/s": "TRANSACTION_RATE",
    "Request Size Bytes": "REQUEST_SIZE",
    "Response Size Bytes": "RESPONSE_SIZE",
    "Initial Burst Requests": "BURST_SIZE",
    "Minimum Latency Microseconds": "MIN_LATENCY",
    "Mean Latency Microseconds": "MEAN_LATENCY",
    "Maximum Latency Microseconds": "MAX_LATENCY",
    "Stddev Latency Microseconds": "STDDEV_LATENCY",
    "50th Percentile Latency Microseconds": "P50_LATENCY",
    "90th Percentile Latency Microseconds": "P90_LATENCY",
    "99th Percentile Latency Microseconds": "P99_LATENCY",
}
_ASIDE = re.compile(r".* TEST\b|.* AF_INET|!!!|Interim result|enable_enobufs|catcher:|\s*$")
_HAS_VALUE = re.compile(rf"(?:^|[ ,])-?{NUMBER}(?:[\s,]|$)")
_HEADING = re.compile(r"Throughput|Latency|Transaction|Minimum|Maximum|Mean|Stddev|\d\dth|Local|Elapsed|Protocol")


def fields(run: ToolOutput) -> dict[str, str]:
    if run.find(r"^[A-Z][A-Z_\d]+="):
        return _named_values(run)
    header: list[str] = []
    lines = (line for line in run.lines() if not _ASIDE.match(line.text))
    for line in lines:
        if not _HAS_VALUE.search(line.text):
            if header or _HEADING.search(line.text) or "," in line.text:
                header.append(line.text.rstrip())
        elif header:
            if (following := next(lines, None)) and following.find(rf"\A-?{NUMBER}(?:,|\s+-?\d|\s+\S+/s|$)"):
                raise following.error("a second result has no banner to say which test it is; leave out -P 0")
            return _csv_row(header, line) if "," in header[0] or len(header) == 1 else _aligned_row(header, line)
    return {}


def _named_values(run: ToolOutput) -> dict[str, str]:
    run.refuse(r"^[A-Z_\d]+\Z", "the last name has no value; it was cut off")
    found: dict[str, str] = {}
    for line in run.lines():
        key, _, value = line.text.strip().partition("=")
        if key in found:
            raise line.error(f"{key} appears twice with no banner between the runs; leave out -P 0")
        if key in _SELECTORS.values():
            _require_whole(line, key)
            found[key] = value
    return found


def _csv_row(header: list[str], row: ToolOutput) -> dict[str, str]:
    titles, cells = " ".join(header).split(","), row.text.strip().split(",")
    if len(cells) < len(titles):
        raise row.error(f"the row has {len(cells)} of {len(titles)} values; it was cut off")
    _require_whole(row, _SELECTORS.get(titles[-1]))
    return {_SELECTORS[title]: cell for title, cell in zip(titles, cells, strict=False) if title in _SELECTORS}


def _aligned_row(header: list[str], row: ToolOutput) -> dict[str, str]:
    if not row.text.endswith("\n"):
        raise row.error("the row of results has no end; it was cut off")
    starts = [cell.start() for cell in re.finditer(r"\S+", row.text)]
    columns = {
        " ".join(word for line in header for word in line[start:end].split()): row.text[start:end].strip()
        for start, end in pairwise([*starts, max(map(len, [*header, row.text]))])
    }
    return {_SELECTORS[title]: cell for title, cell in columns.items() if title in _SELECTORS}


def _require_whole(line: ToolOutput, last_key: str | None) -> None:
    if last_key not in (None, "THROUGHPUT_UNITS") and not line.text.endswith("\n"):
        raise line.error(f"no line feed follows {last_key}, so its digits may be cut off")
