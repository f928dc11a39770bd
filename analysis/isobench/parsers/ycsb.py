"""YCSB's text and JSON exporters."""

import re
from collections import defaultdict
from collections.abc import Iterator

from isobench.parsers.documents import json_documents
from isobench.parsers.model import Parser, Reading, case_name, latency_metrics
from isobench.parsers.quantities import NUMBER, SECONDS, percentile_name, scaled, snake_case
from isobench.parsers.tool_output import ToolOutput

_OPENING = r"^Command line: -"
_RUN_TIME = rf"^\[OVERALL\], RunTime\(ms\), ({NUMBER})"
_JSON = r'"metric" *: *"OVERALL"'
_LATENCY = re.compile(rf"(?:(Average|Min|Max)|({NUMBER})(?:st|nd|rd|th)?Percentile)Latency\([um]s\)")
_RAW_LATENCY = re.compile(rf"(Average|Min|Max)|p({NUMBER})")
_FAILED_OPERATIONS = r"^\[[\w-]+\], Return=(?!OK,|BATCHED_OK,|0,)[^,\n]*, *[1-9]"
_NOT_FINITE = r"(?<=Operations, )[1-9].*\n.*AverageLatency.*, -?(?i:nan|inf)"  # NaN is right after no operations
_EXCEPTION = r"^[\w.]+(?:Exception|Error)\b"
_COMPOSITE = "READ-MODIFY-WRITE"  # made of other operations, which return the status
_UNCOUNTED = (_COMPOSITE, "VERIFY")
_INTERVAL = r"""measurement\.interval"?="?(\w+)"""  # on the command line, or among the properties that BasicDB lists


def _read(output: ToolOutput) -> Iterator[Reading]:
    for run in _runs(output):
        if not run.find(_RUN_TIME):
            run.refuse(_EXCEPTION, "ycsb failed")
        run.refuse(_FAILED_OPERATIONS, "ycsb failed: its throughput includes operations that did not succeed")
        run.refuse(_NOT_FINITE, "ycsb failed: a latency is not a finite number")
        run.refuse(rf"^\[(?!CLEANUP).*Latency\([um]s\), {NUMBER}\Z", "the last number may be cut off")
        yield from _readings(run)


def _in_flight(output: ToolOutput, _runtime: float | None) -> float | None:
    run, *others = _runs(output)
    if others or _is_all_intended(run):
        return None
    busy = 0.0
    for name, figures in _operations(run).items():
        if name not in _UNCOUNTED:
            mean = dict(_latencies(figures)).get("mean")
            if mean is None:
                return None
            busy += _succeeded(figures) * mean
    seconds = scaled(run.require(_RUN_TIME, "its results")[1], SECONDS["ms"])
    return busy / seconds if seconds else None


def _runs(output: ToolOutput) -> list[ToolOutput]:
    return (_as_text(output) if output.find(_JSON) else output).runs(_OPENING, _RUN_TIME)


def _as_text(output: ToolOutput) -> ToolOutput:
    """Each entry as the text exporter writes it, on the line where it began."""
    source, read_to = output.text.split("\n"), 0
    lines: list[str] = []
    for entry in json_documents(output):
        lines += [""] * (entry.line - len(lines) - 1)
        lines.append(f"[{entry['metric'].content}], {entry['measurement'].content}, {entry['value'].content}")
        if _is_all_intended(ToolOutput("\n".join(source[read_to : entry.line]))):  # said ahead of a run's first entry
            lines[-1] += " measurement.interval=intended"
        read_to = entry.line
    return ToolOutput("\n".join(lines) + "\n")


def _is_all_intended(run: ToolOutput) -> bool:
    """Whether the latencies under the plain labels count from when each operation should have begun."""
    return [setting[1] for setting in run.find_all(_INTERVAL)][-1:] == ["intended"]


def _readings(run: ToolOutput) -> Iterator[Reading]:
    seconds = float(run.require(_RUN_TIME, "its results")[1]) / 1000
    throughput = float(run.require(rf"^\[OVERALL\], Throughput\(ops/sec\), ({NUMBER})\s", "its throughput")[1])
    operations = _operations(run)
    # The report has no closing line, but its counts must add up to what the throughput stands for.
    succeeded = {name: _succeeded(figures) for name, figures in operations.items() if name not in _UNCOUNTED}
    if not all(succeeded.values()) or sum(succeeded.values()) < throughput * seconds - 0.5:
        raise run.lacks("the status of every operation")
    # A read-modify-write counts as a read too, so the reads add up by themselves.
    if _COMPOSITE in operations:
        run.require(r"^\[UPDATE\], Return=", "its updates")
    if run.find(_OPENING) and run.find(r"^\[TOTAL_GC"):
        run.require(r"^\[CLEANUP\]", "its clean-up")
    case = case_name(
        run.value(rf"{_OPENING}(?:.* -)?P (?:\S*/)?(\S+)") or "",
        "+".join(sorted(operations)),
        threads=run.value(rf"{_OPENING}.*(?:threads |threadcount=)(\d+)"),
        target=run.value(rf"{_OPENING}.*target[ =](\d+)"),
    )
    yield Reading(case, "throughput", throughput, "op/s", "higher")
    plain = "intended_latency" if _is_all_intended(run) else "latency"
    for kind, measured in ((plain, operations), ("intended_latency", _operations(run, "Intended-"))):
        for name, figures in measured.items():
            for statistic, value in _latencies(figures):
                yield Reading(case, f"{snake_case(name)}_{kind}_{statistic}", value, "s", "lower")


def _succeeded(figures: dict[str, str]) -> float:
    return sum(float(count) for label, count in figures.items() if label.startswith("Return="))


def _latencies(figures: dict[str, str]) -> Iterator[tuple[str, float]]:
    # The plain histogram's percentiles are the floors of 1 ms buckets, whatever unit they are printed in.
    bucketed = any(label.startswith(("LatencyVariance", ">")) for label in figures)
    for label, number in figures.items():
        if latency := _LATENCY.fullmatch(label) or _RAW_LATENCY.fullmatch(label):
            seconds = scaled(number, SECONDS["ms" if label.endswith("(ms)") else "us"])
            if latency[1]:
                yield latency[1].lower().replace("average", "mean"), seconds
            elif not bucketed and not label.endswith("(ms)"):
                yield percentile_name(latency[2]), seconds


def _operations(run: ToolOutput, prefix: str = "") -> dict[str, dict[str, str]]:
    groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for row in run.find_all(rf"^\[{prefix}(?!OVERALL|CLEANUP|TOTAL_GC)([A-Z_-]+)\], ([^,\n]+), ({NUMBER}) *$"):
        groups[row[1]][row[2]] = row[3]
    return {name: figures for name, figures in groups.items() if float(figures.get("Operations", 1))}


PARSER = Parser(
    signature=rf"^YCSB Client|^\[OVERALL\], |^Loading workload\.\.\.|{_JSON}",
    failure=r"^Exception in thread",
    read=_read,
    metrics=("throughput", *latency_metrics("*_", "*_intended_")),
    headline=frozenset({"throughput", "read_latency_p99", "update_latency_p99"}),
    in_flight=_in_flight,
)
