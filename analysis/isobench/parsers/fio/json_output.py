"""fio's `json` and `json+` forms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, zip_longest

from isobench.errors import InputError
from isobench.parsers.documents import Node, json_documents
from isobench.parsers.fio import groups
from isobench.parsers.fio.jobs import ALL_CLIENTS, DIRECTIONS, MISTIMES_SYNCS, Job, Latency, Traffic
from isobench.parsers.fio.options import Options
from isobench.parsers.quantities import NUMBER, SECONDS, scaled
from isobench.parsers.tool_output import ToolOutput

_NUMBER = re.compile(NUMBER)
_ETA_UNKNOWN = 2**31 - 1  # in the first three seconds, whether the run has ended or not
# `bw` is in whole KiB/s, as every version has it. Below this, dropping the fraction would cost over 1%.
_COARSE_BELOW_KIB = 100
# In these versions, `clat_ns` holds the percentiles of the whole latency if those were asked for.
_MISPLACED_SINCE, _MISPLACED_UNTIL = (3, 1), (3, 13)


@dataclass(frozen=True)
class Entry:
    """A job in a report, or a whole group under group_reporting."""

    node: Node
    options: Options
    version: tuple[int, ...]

    @property
    def sides(self) -> dict[str, Node]:
        """The directions in which it moved data."""
        return {
            name: self.node[name] for name in DIRECTIONS if name in self.node and self.node[name].number("io_bytes")
        }

    @cached_property
    def seconds(self) -> float:
        return max((scaled(side.number("runtime"), SECONDS["ms"]) for side in self.sides.values()), default=0)

    @property
    def copies(self) -> int:
        """How many jobs it stands for, going by its options."""
        return self.options.count("numjobs") if self.options.is_on("group_reporting") else 1

    @property
    def jobs_seen(self) -> int:
        """The same going by `job_runtime`, which is summed over them. Too few if some ended early."""
        if "job_runtime" not in self.node or self.seconds < SECONDS["ms"]:
            return 1
        return round(self.node.number("job_runtime") * SECONDS["ms"] / self.seconds)


def runs(output: ToolOutput) -> Iterator[list[Job]]:
    for entries in _final_reports(output):
        jobs = [_job(entry) for entry in entries]
        yield [*jobs, *groups.totals(jobs, _staggered_groups(entries))]


def own_entries(output: ToolOutput) -> list[Entry]:
    """Those of all runs, without the total of all clients."""
    return [
        entry for entries in _final_reports(output) for entry in entries if entry.node.get("jobname") != ALL_CLIENTS
    ]


def totals(output: ToolOutput, direction: str) -> tuple[int, int]:
    """Bytes and requests in one direction."""
    sides = [entry.node[direction] for entry in own_entries(output)]
    return sum(map(_bytes_moved, sides)), sum(int(side.number("total_ios")) for side in sides)


def latency(side: Node, kind: str) -> Latency:
    """What stands under `lat` or `clat`."""
    key, unit = (f"{kind}_ns", SECONDS["ns"]) if f"{kind}_ns" in side else (kind, SECONDS["us"])
    figures = side[key]
    listed = figures["percentile"] if "percentile" in figures else Node({}, figures.line)
    percentiles = {float(each): scaled(listed.number(each), unit) for each in filter(_NUMBER.fullmatch, listed.names())}
    return Latency(scaled(figures.number("mean"), unit), percentiles)


@lru_cache(maxsize=1)  # the readings, the requests in flight and the totals of I/O all come from them
def _final_reports(output: ToolOutput) -> list[list[Entry]]:
    """Leaves out the running totals that --status-interval prints ahead of a run's result."""
    reports, final = list(json_documents(output)), []
    has_interim = any(_is_interim(report) or _goes_on(report, following) for report, following in pairwise(reports))
    for report, following in zip_longest(reports, reports[1:]):
        if following and _same_run(report, following, has_interim):
            continue
        if _is_interim(report):
            raise InputError(f"line {report.line}: the run's last report is an interim one; it was cut off")
        version = re.search(r"(\d{1,9})\.(\d{1,9})", str(report.get("fio version")))
        numbers = tuple(map(int, version.groups())) if version else ()
        final.append([Entry(node, Options.of(report, node), numbers) for node in _entries(report)])
    return final


def _is_interim(report: Node) -> bool:
    return any(0 < entry.number("eta") < _ETA_UNKNOWN for entry in _entries(report) if "eta" in entry)


def _goes_on(report: Node, following: Node) -> bool:
    """Repeated runs agree in their size or in their time. Running totals grow in both."""
    job, later_job = _entries(report)[0], _entries(following)[0]
    return bool(job.get("eta")) and any(
        all(later_job[direction].number(key) > job[direction].number(key) for key in ("io_bytes", "runtime"))
        for direction in DIRECTIONS
        if direction in job and direction in later_job
    )


def _entries(report: Node) -> list[Node]:
    entries = report["client_stats" if "client_stats" in report else "jobs"].elements()
    if not entries:
        raise InputError(f"line {report.line}: fio failed: its report has no jobs")
    return entries


def _same_run(report: Node, following: Node, has_interim: bool) -> bool:
    job, later_job = _entries(report)[0], _entries(following)[0]
    if job.get("job_start"):
        return bool(job.get("job_start") == later_job.get("job_start"))
    if not has_interim or "elapsed" not in job:
        return False
    # Older versions do not print the start, but it follows to the second.
    start = report.number("timestamp") - job.number("elapsed")
    return abs(following.number("timestamp") - later_job.number("elapsed") - start) <= 1


def _staggered_groups(entries: list[Entry]) -> set[str]:
    delays: dict[str, str] = {}
    staggered = set()
    for entry in entries:
        group, delay = str(entry.node.get("groupid")), entry.options.text("startdelay") or "0"
        is_range = re.search(r"[-:]", delay)  # each job draws its own delay from it
        if entry.options.text("wait_for") or is_range or delays.setdefault(group, delay) != delay:
            staggered.add(group)
    return staggered


def _job(entry: Entry) -> Job:
    node = entry.node
    name = str(node["jobname"].content)
    if "hostname" in node and name != ALL_CLIENTS:
        name = f"{node.get('hostname')}:{name}"
    traffic = [_traffic(entry, direction, side) for direction, side in entry.sides.items()]
    # The total of all clients names no engine.
    timed = "sync" in node and name != ALL_CLIENTS and entry.options.text("ioengine") not in MISTIMES_SYNCS
    sync = latency(node["sync"], "lat") if timed else Latency()
    return Job(name, node.line, int(node.number("error")), traffic, sync, str(node.get("groupid")))


def _traffic(entry: Entry, direction: str, side: Node) -> Traffic:
    bandwidth = side.number("bw") * 1024
    if "bw_bytes" in side and side.number("bw") < _COARSE_BELOW_KIB:
        bandwidth = side.number("bw_bytes")
    whole, completion = latency(side, "lat"), latency(side, "clat")
    if _MISPLACED_SINCE <= entry.version < _MISPLACED_UNTIL and not whole.percentiles:
        # There, turning one kind off turns the other on.
        if entry.options.is_on("lat_percentiles") or entry.options.is_off("clat_percentiles"):
            whole, completion = Latency(whole.mean, completion.percentiles), Latency(completion.mean)
        elif not entry.options.given:
            completion = Latency(completion.mean)
    seconds = scaled(side.number("runtime"), SECONDS["ms"])
    return Traffic(direction, side.number("iops"), bandwidth, seconds, whole, completion)


def _bytes_moved(side: Node) -> int:
    # Until fio added `io_kbytes`, `io_bytes` held KiB.
    return int(side.number("io_bytes")) * (1 if "io_kbytes" in side else 1024)
