"""stress-ng: the log of `--metrics` or `--metrics-brief`, and the file of `--yaml`."""

import re
from collections.abc import Iterator

from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.quantities import INTEGER, NUMBER
from isobench.parsers.tool_output import ToolOutput

_LOG = r"stress-ng: (?:[\d:.]+ )?(?:info|metrc): +\[\d+\] "
_DISPATCH = rf"{_LOG}dispatching hogs: (.*)"
# Name, operations, three times, the rate in real time, and the start of the rate in CPU time.
_ROW = rf"{_LOG}([\w-]+) +({INTEGER}) +({NUMBER}) +{NUMBER} +{NUMBER} +({NUMBER}) +\d"
_NO_TABLE_BETWEEN = "another run starts before this one's --metrics table; it was cut off, or they ran side by side"
_YAML = r"^ +stress-ng-version: |^ +bogo-ops: "


def _read(output: ToolOutput) -> Iterator[Reading]:
    if output.find(_YAML) and not output.find(_ROW):
        for document in output.sections(r"^---$") or [output]:
            yield from _yaml_run(document)
    else:
        output.refuse(rf"{_DISPATCH}\n(?:(?!.*bogo ops).*\n)*?.*dispatching hogs", _NO_TABLE_BETWEEN)
        for run in output.sections(_DISPATCH) or [output]:
            yield from _logged_run(run)


def _logged_run(run: ToolOutput) -> Iterator[Reading]:
    run.require(_ROW, "the table that --metrics prints")
    workers = {name: count for count, name in re.findall(r"(\d+) ([\w-]+)", run.value(_DISPATCH) or "")}
    rows = list(run.find_all(_ROW))
    if workers:
        run.require(r"\] successful run completed", "'successful run completed'")
    # The table may shorten names, so count its rows.
    if len(rows) < len(workers) and not run.find(r"skipping|will be skipped|skipped: [1-9]"):
        raise run.lacks("a row for each stressor")
    for row in rows:
        yield from _readings(case_name(row[1], workers=workers.get(row[1])), row[2], row[3], row[4])


def _yaml_run(document: ToolOutput) -> Iterator[Reading]:
    # Read by pattern, since stress-ng writes system details unquoted and the file is not always valid YAML.
    document.require(r"^\.\.\.", "its closing '...'")
    document.require(r"^metrics:", "the figures that --metrics adds")
    metrics = next(part for part in document.sections(r"^[\w-]+:") if part.text.startswith("metrics:"))
    for entry in metrics.sections(r"- stressor: "):
        operations, seconds, rate = (
            entry.require(rf"^ +{key}: ({NUMBER})", key)[1]
            for key in ("bogo-ops", "wall-clock-time", "bogo-ops-per-second-real-time")
        )
        yield from _readings(entry.require(r"- stressor: (\S+)", "a name")[1], operations, seconds, rate)


def _readings(case: str, operations: str, seconds: str, rate: str) -> Iterator[Reading]:
    if float(operations) or float(seconds):  # a skipped stressor has a row of zeros
        yield Reading(case, "throughput", float(rate), "op/s", "higher")
        yield Reading(case, "operations", float(operations), "count", "")


PARSER = Parser(
    signature=f"{_LOG}|{_YAML}",
    failure=r"stress-ng: (?:[\d:.]+ )?(?:fail|error): |unsuccessful run|\] (?:failed|metrics untrustworthy): [1-9]"
    r"|finished prematurely",
    read=_read,
    metrics=("throughput", "operations"),
    headline=frozenset({"throughput"}),
)
