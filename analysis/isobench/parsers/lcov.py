"""lcov tracefiles (`.info`)."""

import re
from collections import defaultdict
from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading
from isobench.parsers.tool_output import ToolOutput

_OPENING = r"^[SK]F:(.*)"
_LINE = re.compile(r"^DA:(\d+),(-?\d[\d.e+]*)", re.MULTILINE)
_BRANCH = re.compile(r"^BRDA:(.*),(-|-?\d+)$", re.MULTILINE)


def _read(output: ToolOutput) -> Iterator[Reading]:
    # A file has one record for each test that touched it. Its lines count once, as in `lcov --summary`.
    records: defaultdict[str, list[ToolOutput]] = defaultdict(list)
    for record in output.sections(_OPENING):
        record.require(r"^end_of_record", "end_of_record")
        records[record.require(_OPENING, "a file name")[1]].append(record)
    output.refuse(r"^(?:TN:.*|TN?|[SK]F?)\s*\Z", "the last record was cut off")
    yield Reading("", "files", len(records), "count", "")
    for metric, pattern in (("lines", _LINE), ("branches", _BRANCH)):
        found = hit = 0
        for same_file in records.values():
            counts = [entry for record in same_file for entry in pattern.findall(record.text)]
            found += len({place for place, _ in counts})
            hit += len({place for place, count in counts if count[0] != "-" and count.strip("0.")})
        if found or metric == "lines":
            yield Reading("", metric, found, "count", "")
            yield Reading("", f"{metric}_hit", hit, "count", "")


PARSER = Parser(
    signature=_OPENING,
    failure=None,
    read=_read,
    metrics=("files", "lines", "lines_hit", "branches", "branches_hit"),
    headline=frozenset(),
)
