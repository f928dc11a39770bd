"""fio's `json` and `json+` forms."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from isobench.errors import InputError
from isobench.parsers.documents import Node, json_documents
from isobench.parsers.fio.jobs import DIRECTIONS, Job, Traffic
from isobench.parsers.passage import Passage
from isobench.parsers.quantities import NUMBER, SECONDS, scaled

_ALL_CLIENTS = "All clients"
_ETA_UNKNOWN = 2**31 - 1  # in the first three seconds, whether the run has ended or not
# `bw` is in whole KiB/s, as every version has it. Below this, dropping the fraction would cost over 1%.
_COARSE_BELOW_KIB = 100


def runs(output: Passage) -> Iterator[list[Job]]:
    for entries in _final_reports(output):
        yield [_job(entry) for entry in entries]


def totals(output: Passage, direction: str) -> tuple[int, int]:
    """Bytes and requests in one direction."""
    sides = [
        entry[direction]
        for entries in _final_reports(output)
        for entry in entries
        if entry.get("jobname") != _ALL_CLIENTS
    ]
    return sum(map(_bytes_moved, sides)), sum(int(side.number("total_ios")) for side in sides)


def _final_reports(output: Passage) -> Iterator[list[Node]]:
    """Leaves out the running totals that --status-interval prints ahead of a run's result."""
    reports = list(json_documents(output))
    has_interim = any(_is_interim(report) or _goes_on(report, following) for report, following in pairwise(reports))
    for report, following in zip_longest(reports, reports[1:]):
        if following and _same_run(report, following, has_interim):
            continue
        if _is_interim(report):
            raise InputError(f"line {report.line}: the run's last report is an interim one; it was cut off")
        yield _entries(report)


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


def _job(entry: Node) -> Job:
    name = str(entry["jobname"].content)
    if "hostname" in entry and name != _ALL_CLIENTS:
        name = f"{entry.get('hostname')}:{name}"
    traffic = [
        _traffic(direction, entry[direction])
        for direction in DIRECTIONS
        if direction in entry and entry[direction].number("io_bytes")
    ]
    return Job(name, entry.line, int(entry.number("error")), traffic)


def _traffic(direction: str, side: Node) -> Traffic:
    bandwidth = side.number("bw") * 1024
    if "bw_bytes" in side and side.number("bw") < _COARSE_BELOW_KIB:
        bandwidth = side.number("bw_bytes")
    latency, unit = (side["clat_ns"], SECONDS["ns"]) if "clat_ns" in side else (side["clat"], SECONDS["us"])
    percentiles = {
        float(percent): scaled(latency["percentile"].number(percent), unit)
        for percent in (latency["percentile"].names() if "percentile" in latency else [])
        if re.fullmatch(NUMBER, percent)
    }
    return Traffic(direction, side.number("iops"), bandwidth, scaled(latency.number("mean"), unit), percentiles)


def _bytes_moved(side: Node) -> int:
    # Until fio added `io_kbytes`, `io_bytes` held KiB.
    return int(side.number("io_bytes")) * (1 if "io_kbytes" in side else 1024)
