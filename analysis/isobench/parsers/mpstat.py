"""mpstat's CPU utilisation: text in any locale, and `-o JSON`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from isobench.parsers.documents import Node, json_documents
from isobench.parsers.model import Parser, Reading, case_name
from isobench.parsers.tool_output import ToolOutput

_JSON = r'"sysstat":'
_HEADER = r"\sCPU\s.*%(?:usr|user)\s.*%(?:iowait|idle)"
_SHARE = re.compile(r"\d{1,3}(?:\.\d+)?")
_STATES = ("usr", "nice", "sys", "iowait", "irq", "soft", "steal", "guest", "gnice", "idle")
_TOPOLOGY = {"CORE", "SOCK", "NODE"}  # columns of -T, which are blank in the row of all CPUs
_OLD_NAMES = {"user": "usr", "system": "sys"}


@dataclass(frozen=True)
class _Row:
    label: str
    """A time of day, or the locale's word for "Average"."""
    header_label: str
    cpu: str
    shares: dict[str, float]


def _read(output: ToolOutput) -> Iterator[Reading]:
    if output.find(_JSON):
        for document in json_documents(output):
            for host in document["sysstat"]["hosts"].elements():
                yield from _json_run(host)
    else:
        for run in output.sections(r"^Linux \d") or [output]:
            for row in _summary(run):
                yield from _readings(case_name(cpu=row.cpu), row.shares)


def _readings(case: str, shares: dict[str, float]) -> Iterator[Reading]:
    return (Reading(case, state, share, "%", "") for state, share in shares.items())


def _json_run(host: Node) -> Iterator[Reading]:
    samples: defaultdict[str, list[dict[str, float]]] = defaultdict(list)
    for interval in host["statistics"].elements():
        for load in interval["cpu-load"].elements():
            cpu = str(load["cpu"].content)
            states = samples[cpu][0] if samples.get(cpu) else [state for state in _STATES if state in load]
            samples[cpu].append({state: load.number(state) for state in states})
    for cpu, intervals in samples.items():
        name = "all" if cpu == "-1" else cpu
        means = {state: fmean(shares[state] for shares in intervals) for state in intervals[0]}
        yield from _readings(case_name(cpu=name), means)
        if name == "all" and len(intervals) > 1:  # the mean is ours, so what mpstat printed stands beside it
            for shares in intervals:
                yield from _readings(case_name("interval", cpu=name), shares)


def _summary(run: ToolOutput) -> list[_Row]:
    rows = list(_rows(run))
    averages = [row for row in rows if not re.search(r"\d", row.label)]
    if averages and {row.cpu for row in averages} >= {row.cpu for row in rows}:
        return averages
    # Without an interval, mpstat prints the time since boot once, stamped like its header.
    if rows and not averages and all(row.label == row.header_label for row in rows):
        return rows
    raise run.lacks("its averages, which mpstat prints after a count of intervals or on SIGINT")


def _rows(run: ToolOutput) -> Iterator[_Row]:
    columns: list[str] = []
    header_label, topology = "", 0
    for line in run.lines():
        words = line.text.split()
        if line.find(_HEADER):
            header_label = " ".join(words[: words.index("CPU")])
            columns = [word for word in words[words.index("CPU") + 1 :] if word not in _TOPOLOGY]
            topology = len(set(words) & _TOPOLOGY)
        elif "CPU" in words or "NODE" in words:  # a table of interrupts or of NUMA nodes
            columns = []
        elif columns and line.find(r"\s(?:all|\d+)\s+-?\d"):
            yield _row(line, header_label, columns, topology)


def _row(line: ToolOutput, header_label: str, columns: list[str], topology: int) -> _Row:
    words = line.text.replace(",", ".").split()
    lead, cells = words[: -len(columns)], dict(zip(columns, words[-len(columns) :], strict=False))
    if topology and "all" not in lead:
        lead = lead[:-topology]
    if len(lead) < 2 or not re.fullmatch(r"all|\d+", lead[-1]):
        raise line.error("the row lacks values; it was cut off")
    percentages = {column[1:]: cell for column, cell in cells.items() if column.startswith("%")}
    decimals = {len(cell.partition(".")[2]) for cell in percentages.values()}
    ends_whole = decimals != {0} or line.text.endswith("\n")  # after --dec=0, only the line feed shows it
    if len(decimals) > 1 or not ends_whole or not all(map(_SHARE.fullmatch, percentages.values())):
        raise line.error("the row is damaged or cut off")
    shares = {_OLD_NAMES.get(state, state): float(cell) for state, cell in percentages.items()}
    return _Row(" ".join(lead[:-1]), header_label.replace(",", "."), lead[-1], shares)


PARSER = Parser(
    signature=f"{_JSON}|{_HEADER}",
    failure=None,
    read=_read,
    metrics=("usr", "user", "nice", "sys", "iowait", "irq", "soft", "steal", "guest", "gnice", "idle"),
    headline=frozenset(),
)
