"""The total of the jobs that ran side by side in a group."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from isobench.parsers.fio.jobs import ALL_CLIENTS, DIRECTIONS, Job, Latency, Traffic


def totals(jobs: list[Job], staggered: Collection[str] = ()) -> Iterator[Job]:
    """One for each group that reports several jobs, except the groups whose jobs did not start together."""
    if any(job.name == ALL_CLIENTS for job in jobs):
        return
    groups: defaultdict[str, list[Job]] = defaultdict(list)
    for job in jobs:
        groups[job.group].append(job)
    for group, members in groups.items():
        if len(members) > 1 and group not in staggered:
            name = "all jobs" if len(groups) == 1 else f"all jobs of group {group}"
            yield replace(members[0], name=name, traffic=list(_traffic(members)), sync=Latency())


def _traffic(jobs: list[Job]) -> Iterator[Traffic]:
    """All the work over the longest time, as in fio's `Run status`. A sum of rates is too high if a job ends early."""
    for direction in DIRECTIONS:
        parts = [traffic for job in jobs for traffic in job.traffic if traffic.direction == direction]
        if parts and all(part.seconds > 0 for part in parts):
            longest = max(part.seconds for part in parts)
            iops = sum(part.iops * (part.seconds / longest) for part in parts)
            bandwidth = sum(part.bandwidth * (part.seconds / longest) for part in parts)
            yield Traffic(direction, iops, bandwidth, longest, Latency(), Latency())
