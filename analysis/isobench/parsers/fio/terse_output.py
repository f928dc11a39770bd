"""fio's `--minimal` form, in terse versions 2 to 5."""

import re
from collections.abc import Iterator

from isobench.parsers.fio.jobs import Job, Latency, Traffic
from isobench.parsers.quantities import INTEGER, NUMBER, SECONDS, scaled
from isobench.parsers.tool_output import ToolOutput

JOB = r"^(?:[345];fio-|2;[^;\n]*;(?:\d+;){8})"
_HEADER = rf"\A(2|[345](?=;fio-))(?:;fio-[^;]*)?;([^;]*);\d+;({INTEGER});"
# For each terse version: the directions printed, and the fields of each.
_WITH_TRIM = ("read", "write", "trim")
_LAYOUTS = {"2": (_WITH_TRIM, 41), "3": (("read", "write"), 41), "4": (_WITH_TRIM, 41), "5": (_WITH_TRIM, 47)}
_FIELDS_AFTER_DIRECTIONS = 34
_SHORTEST_STATUS_INTERVAL_MS = 500
# Where the minimum, maximum and mean of each latency stand among a direction's fields.
_SUBMISSION, _COMPLETION, _WHOLE = slice(4, 7), slice(8, 11), slice(32, 35)
_WITHOUT_LAT_PERCENTILES = r"\A\d;fio-(?:[12]\.|3\.0;)"
_BUCKET_WIDTH = 1 / 64  # as a share of its value


def runs(output: ToolOutput) -> Iterator[list[Job]]:
    """The form has no mark between runs, so all its lines count as one."""
    jobs: list[Job] = []
    progress: dict[str, tuple[float, float]] = {}
    for line in output.lines():
        if not line.find(JOB):
            continue
        job, moved, runtime = _job(line)
        # Copies of a job agree in their size or in their time. Running totals grow in both.
        moved_before, runtime_before = progress.get(job.name, (moved, runtime))
        if moved > moved_before and runtime > runtime_before + _SHORTEST_STATUS_INTERVAL_MS:
            raise line.error(
                f"job {job.name!r} comes again with a longer run time, as with --status-interval; "
                "keep only the lines of one final report"
            )
        progress[job.name] = moved, runtime
        jobs.append(job)
    yield jobs


def _job(line: ToolOutput) -> tuple[Job, float, float]:
    """The job, the KiB that it moved, and its run time in milliseconds."""
    header = line.require(_HEADER, "a job's name")
    directions, width = _LAYOUTS[header[1]]
    fields = line.text[header.end() :].split(";")
    if len(fields) < len(directions) * width + _FIELDS_AFTER_DIRECTIONS:
        raise line.error("the terse line lacks fields; it was cut off, or made with unified_rw_reporting")
    traffic, moved, longest = [], 0.0, 0.0
    for index, direction in enumerate(directions):
        side = fields[index * width : (index + 1) * width]
        kibibytes, bandwidth, iops, runtime = side[:4]
        if not all(
            re.fullmatch(NUMBER, field) for field in (*side[:4], *side[_SUBMISSION], *side[_COMPLETION], *side[_WHOLE])
        ):
            raise line.error(f"the {direction} fields of the terse line are not numbers")
        if float(kibibytes):
            latencies = _latencies(side, is_old=bool(line.find(_WITHOUT_LAT_PERCENTILES)))
            seconds = scaled(runtime, SECONDS["ms"])
            traffic.append(Traffic(direction, float(iops), scaled(bandwidth, 1024), seconds, *latencies))
            moved, longest = moved + float(kibibytes), max(longest, float(runtime))
    return Job(header[2], line.first_line, int(header[3]), traffic), moved, longest


def _latencies(side: list[str], is_old: bool) -> tuple[Latency, Latency]:
    """The whole one and that of completion.

    Since 3.1 the percentiles are those of either, depending on an option that the line does not show.
    They go to the one that the other figures prove, or else to neither.
    """
    cells = {float(percent): float(value) for percent, value in re.findall(rf"({NUMBER})%=({NUMBER})", ";".join(side))}
    cells.pop(0, None)  # unused columns
    _, _, submission = map(float, side[_SUBMISSION])
    _, slowest_completion, completion = map(float, side[_COMPLETION])
    fastest_whole, _, whole = map(float, side[_WHOLE])
    # Each figure is rounded down to a microsecond.
    too_fast = any((value + 1) * (1 + _BUCKET_WIDTH) < fastest_whole for value in cells.values())
    too_slow = any(value > (slowest_completion + 1) * (1 + _BUCKET_WIDTH) for value in cells.values())
    alike = not submission and whole <= completion * (1 + _BUCKET_WIDTH)  # with a synchronous engine
    of_completion = is_old or too_fast or (alike and not too_slow)
    of_whole = too_slow and not of_completion
    percentiles = {percent: scaled(value, SECONDS["us"]) for percent, value in cells.items()}
    return (
        Latency(scaled(whole, SECONDS["us"]), percentiles if of_whole else {}),
        Latency(scaled(completion, SECONDS["us"]), percentiles if of_completion else {}),
    )
