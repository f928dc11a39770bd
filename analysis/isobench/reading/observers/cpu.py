"""The CPU split, in percent of one CPU, and CPU time for each unit of work."""

import math
from collections.abc import Iterator

from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome, headline
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.observer import Breakdown, Observation, Observer

HOST_PARTS = tuple(f"host_cpu_{part}" for part in ("user", "system", "guest", "softirq", "irq", "iowait"))
SANDBOX_PARTS = tuple(f"sandbox_cpu_{part}" for part in ("user", "system", "guest"))
_SHORTEST = 0.5  # seconds; the kernel counts in ticks of 10 ms
_WORK = {"op/s": "op", "B/s": "byte", "bit/s": "bit", "FLOP/s": "flop"}


def read(trial: Trial, outcome: Outcome) -> Observation:
    seen = trial.observed("cpu")
    if (window := seen.get("seconds", float)) < _SHORTEST:
        return Observation(facts={"cpu_split": f"left out where a command took under {_SHORTEST} s"})

    def total(*names: str) -> float:
        return math.fsum(seen.get(name, float) for name in names)

    guest = total("host_guest", "host_guest_nice")
    host = [max(total("host_user", "host_nice") - guest, 0), total("host_system"), guest]
    host += [total("host_softirq"), total("host_irq"), total("host_iowait")]
    # Ticks give the shares, and the scheduler's clock the sum.
    used, ticked = total("sandbox_usage"), total("sandbox_user", "sandbox_system")
    user = used * total("sandbox_user") / ticked if ticked else used
    in_guest = min(total("sandbox_guest"), user)
    sandbox = [user - in_guest, used - user, in_guest]
    seconds = dict(zip((*HOST_PARTS, *SANDBOX_PARTS, "sandbox_cpu"), (*host, *sandbox, used), strict=True))
    shares = [Reading("", metric, 100 * value / window, "%", "") for metric, value in seconds.items()]
    busy = math.fsum(host) - total("host_iowait")
    if whole := busy + total("host_iowait", "host_idle", "host_steal"):
        shares.append(Reading("", "host_utilization", 100 * busy / whole, "%", ""))
    return Observation([*shares, *_costs(trial, outcome, used, window)])


def _costs(trial: Trial, outcome: Outcome, used: float, window: float) -> Iterator[Reading]:
    """Rates of one unit may follow each other, as STREAM's do, so only a read and a write rate are added up."""
    duration, leading = trial.case.duration, headline(trial.case)
    has_a_runtime = duration and trial.runtime == duration
    for unit, work in _WORK.items():
        by_instance = [
            [each for each in readings if each.unit == unit and each.metric in leading]
            for readings in outcome.by_instance
        ]
        names = [each.metric for each in by_instance[0]]
        kinds = {name.removeprefix("read_").removeprefix("write_") for name in names}
        rate = math.fsum(each.value for rates in by_instance for each in rates)
        if rate and len(kinds) == 1 and len(names) == len(set(names)):
            yield Reading("", f"cpu_per_{work}", used / rate / (duration if has_a_runtime else window), "s", "lower")


OBSERVER = Observer(
    read=read,
    metrics=(
        *HOST_PARTS,
        *SANDBOX_PARTS,
        "sandbox_cpu",
        "host_utilization",
        *(f"cpu_per_{work}" for work in _WORK.values()),
    ),
    breakdowns=(
        Breakdown("host_cpu_", "%", "the host's CPU", "% of one CPU"),
        Breakdown("sandbox_cpu_", "%", "the sandbox's CPU", "% of one CPU"),
    ),
)
