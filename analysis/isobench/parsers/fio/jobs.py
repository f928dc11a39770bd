"""The figures of fio's jobs, whichever form they were printed in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from isobench.errors import InputError
from isobench.parsers.model import Reading
from isobench.parsers.quantities import percentile_name

DIRECTIONS = ("read", "write", "trim", "mixed")
ALL_CLIENTS = "All clients"
# It syncs in line but keeps time as for a queued request: from the sync's end, or since 3.31 from an earlier request.
MISTIMES_SYNCS = ("libaio", "aio")
# The last bucket of fio 2 and of fio 3, which takes all that is slower too. The forms round it in different ways.
_CEILINGS = ((16.71168, 16.712), (17.11276, 17.113))


@dataclass(frozen=True)
class Latency:
    """In seconds. Zero stands for "not measured"."""

    mean: float = 0
    percentiles: dict[float, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Traffic:
    """One direction of a job. The whole latency is that of submission plus that of completion."""

    direction: str
    iops: float
    bandwidth: float
    seconds: float
    whole: Latency
    completion: Latency


@dataclass(frozen=True)
class Job:
    name: str
    line: int
    error: int
    traffic: list[Traffic]
    sync: Latency = field(default_factory=Latency)
    group: str = ""


def readings(jobs: list[Job]) -> Iterator[Reading]:
    """The readings of one run."""
    for job in jobs:
        if job.error:
            raise InputError(f"line {job.line}: fio failed: job {job.name!r} ended with error {job.error}")
    if jobs and not any(job.traffic for job in jobs):
        raise InputError(f"line {jobs[0].line}: fio failed: no job did any I/O")
    copies = Counter(job.name for job in jobs)
    seen: Counter[str] = Counter()
    for job in jobs:
        # Copies of a job share the device, so they must not pass for repetitions of one case.
        seen[job.name] += 1
        case = job.name if copies[job.name] == 1 else f"{job.name}#{seen[job.name]}"
        for traffic in job.traffic:
            yield Reading(case, f"{traffic.direction}_iops", traffic.iops, "op/s", "higher")
            yield Reading(case, f"{traffic.direction}_bandwidth", traffic.bandwidth, "B/s", "higher")
            yield from _latency_readings(case, f"{traffic.direction}_latency", traffic.whole)
            yield from _latency_readings(case, f"{traffic.direction}_completion", traffic.completion)
        yield from _latency_readings(case, "sync_latency", job.sync)


def _latency_readings(case: str, prefix: str, latency: Latency) -> Iterator[Reading]:
    statistics = {"mean": latency.mean}
    for percent, seconds in sorted(latency.percentiles.items()):
        if percent and not any(low <= seconds <= high for low, high in _CEILINGS):
            statistics[percentile_name(percent)] = seconds
    for statistic, seconds in statistics.items():
        if seconds:
            yield Reading(case, f"{prefix}_{statistic}", seconds, "s", "lower")
