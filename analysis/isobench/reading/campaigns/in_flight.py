"""Little's law as a check: in a closed loop, rate times mean latency is the number of requests in flight."""

import math

from isobench import parsers
from isobench.input_files import read_text
from isobench.reading.campaigns.trials import Outcome
from isobench.reading.documents import Record

_LEAST, _MOST = 0.5, 1.2
_LEAST_INVALIDATED = 0.25  # under method 1, buffered fio stopped to empty its cache after each pass
# Method 1 declared no `in_flight`. It is the product of these settings.
_UNDECLARED = {
    "fio": ("depth", "jobs"),
    "memcached": ("clients",),
    "mysql": ("threads",),
    "netperf": (),
    "redis": ("clients", "pipeline"),
    "sysbench_fileio": ("threads",),
}


def is_declared(case: Record) -> bool:
    return "in_flight" in case.content


def violation(case: Record, outcome: Outcome) -> str:
    """Empty if the trial obeys the law, or cannot show that it does not."""
    if not (expected := _expected(case)):
        return ""
    was_buffered_fio = case.content["benchmark"] == "fio" and case.child("settings").content.get("direct") is False
    least = case.get("least_in_flight", float, _LEAST_INVALIDATED if was_buffered_fio else _LEAST)
    for found in _measured(case, outcome):
        if found is not None and not least * expected <= found <= _MOST * expected:
            stalled = "it stalled, as after a lost packet, or part of each request went untimed"
            return (
                f"rate times mean latency gives {found:.3g} requests in flight, not {expected}"
                f" ({least:g} to {_MOST:g} times that would do): "
                + (stalled if found < expected else "more ran at once than its name says, or a clock is wrong")
            )
    return ""


def _expected(case: Record) -> int:
    if is_declared(case):
        return case.get("in_flight", int)
    factors, settings = _UNDECLARED.get(case.get("benchmark", str)), case.child("settings")
    return 0 if factors is None else math.prod(settings.get(name, int, 0) for name in factors)


def _measured(case: Record, outcome: Outcome) -> list[float | None]:
    """For each instance."""
    if parser := case.get("parser", str, ""):
        runtime = case.child("settings").content.get("runtime")
        seconds = runtime if isinstance(runtime, int | float) else None
        return [parsers.in_flight(parser, read_text(path, errors="replace"), seconds) for path in outcome.stdouts]
    instances = ({reading.metric: reading.value for reading in readings} for readings in outcome.by_instance)
    return [each["throughput"] * each["latency_mean"] if "latency_mean" in each else None for each in instances]
