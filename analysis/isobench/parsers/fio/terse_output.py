"""fio's `--minimal` form, in terse versions 3 to 5."""

import re
from collections.abc import Iterator

from isobench.parsers.fio.jobs import Job, Traffic
from isobench.parsers.passage import Passage
from isobench.parsers.quantities import INTEGER, NUMBER, SECONDS, scaled

JOB = r"^[345];fio-"
_HEADER = rf"([345]);fio-[^;]*;([^;]*);\d+;({INTEGER});"
# For each terse version: the directions printed, and the fields of each.
_LAYOUTS = {"3": (("read", "write"), 41), "4": (("read", "write", "trim"), 41), "5": (("read", "write", "trim"), 47)}
_FIELDS_AFTER_DIRECTIONS = 34


def runs(output: Passage) -> Iterator[list[Job]]:
    """The form has no mark between runs, so all its lines count as one."""
    yield [_job(line) for line in output.lines() if line.find(JOB)]


def _job(line: Passage) -> Job:
    header = line.require(_HEADER, "a job's name")
    directions, width = _LAYOUTS[header[1]]
    fields = line.text[header.end() :].split(";")
    if len(fields) < len(directions) * width + _FIELDS_AFTER_DIRECTIONS:
        raise line.error("the terse line lacks fields; it was cut off, or made with unified_rw_reporting")
    traffic = []
    for index, direction in enumerate(directions):
        side = fields[index * width : (index + 1) * width]
        kibibytes, bandwidth, iops, mean_latency = side[0], side[1], side[2], side[10]
        if not all(re.fullmatch(NUMBER, field) for field in (kibibytes, bandwidth, iops, mean_latency)):
            raise line.error(f"the {direction} fields of the terse line are not numbers")
        cells = re.findall(rf"({NUMBER})%=({NUMBER})", ";".join(side))
        percentiles = {float(percent): scaled(value, SECONDS["us"]) for percent, value in cells}
        if float(kibibytes):
            mean = scaled(mean_latency, SECONDS["us"])
            traffic.append(Traffic(direction, float(iops), scaled(bandwidth, 1024), mean, percentiles))
    return Job(header[2], line.first_line, int(header[3]), traffic)
