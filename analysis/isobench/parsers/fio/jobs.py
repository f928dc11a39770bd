"""The figures of fio's jobs, whichever form they were printed in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from isobench.errors import InputError
from isobench.parsers.model import Reading
from isobench.parsers.quantities import percentile_name

DIRECTIONS = ("read", "write", "trim", "mixed")


@dataclass(frozen=True)
class Traffic:
    """One direction of a job. Latency is fio's completion latency, in seconds."""

    direction: str
    iops: float
    bandwidth: float
    mean_latency: float
    percentiles: dict[float, float]


@dataclass(frozen=True)
class Job:
    name: str
    line: int
    error: int
    traffic: list[Traffic]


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
            yield from _traffic_readings(case, traffic)


def _traffic_readings(case: str, traffic: Traffic) -> Iterator[Reading]:
    yield Reading(case, f"{traffic.direction}_iops", traffic.iops, "op/s", "higher")
    yield Reading(case, f"{traffic.direction}_bandwidth", traffic.bandwidth, "B/s", "higher")
    latencies = {"mean": traffic.mean_latency}
    latencies |= {percentile_name(percent): value for percent, value in sorted(traffic.percentiles.items()) if percent}
    for statistic, seconds in latencies.items():
        if seconds:  # zero stands for "not measured"
            yield Reading(case, f"{traffic.direction}_latency_{statistic}", seconds, "s", "lower")
