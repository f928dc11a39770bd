"""Each check's known answer, and the figure that is set beside it.

Whatever disturbs a trial makes it slower, and a cache or a broken limit makes it faster. So against a limit the fastest
run is judged: a sound node needs one undisturbed run to pass, and one run that is too fast fails.
"""

import statistics
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from scipy import special

from isobench.calibration import cases
from isobench.errors import InputError
from isobench.reading.series import Floats
from isobench.statistics.ratio import ratio_with_bounds
from isobench_model.plan import Case

_PAYLOAD = 1448 / 1514  # of a full frame, with TCP's timestamps
_RANKS_TAIL = 0.015  # the least that four runs a side can reach is 1 in 70
_STUDENTS_TAIL = 0.001


class Trials(Protocol):
    def case(self, name: str) -> Case: ...
    def values(self, metric: str, *names: str, twin: bool = False) -> list[float]: ...


@dataclass(frozen=True)
class Answer:
    expected: float
    measured: float
    bounds: tuple[float, float] | None = None
    """Where it is an interval that has to reach the tolerance."""


@dataclass(frozen=True)
class Check:
    name: str
    cases: tuple[str, ...]
    unit: str
    tolerance: float
    answer: Callable[[Trials], Answer]
    slow_side: str = ""
    """Whether a machine that cannot keep up gives a figure that is too `low` or too `high`."""
    passes_in_doubt: bool = False
    """Whether all that it asks is that the figure is not surely wrong."""


def _known(value: object, name: str) -> float:
    if not isinstance(value, int | float) or not value > 0:
        raise InputError(f"the calibration's plan.json is damaged: {name} must be a number above 0, not {value!r}")
    return float(value)


def _limit(trials: Trials, name: str, condition: str) -> float:
    return _known(getattr(trials.case(name).conditions, condition), f"{name}'s {condition}")


def _setting(trials: Trials, name: str, key: str) -> float:
    return _known(trials.case(name).settings.get(key), f"{name}'s {key}")


def _disk_rate(trials: Trials) -> Answer:
    return Answer(_limit(trials, cases.THROTTLED, "read_iops"), max(trials.values("read_iops", cases.THROTTLED)))


def _disk_latency(trials: Trials) -> Answer:
    latencies = trials.values("read_latency_mean", cases.THROTTLED)
    return Answer(1 / _limit(trials, cases.THROTTLED, "read_iops"), min(latencies))


def _link_rate(trials: Trials) -> Answer:
    return Answer(_PAYLOAD * _limit(trials, cases.SHAPED, "link_rate"), max(trials.values("throughput", cases.SHAPED)))


def _cpu_quota(trials: Trials) -> Answer:
    halved, whole = trials.values("throughput", cases.HALVED), trials.values("throughput", *cases.UNLIMITED)
    ratios = [part / full for part in halved for full in whole]
    return Answer(_limit(trials, cases.HALVED, "cpus"), statistics.median(ratios), (min(ratios), max(ratios)))


def _sleep(trials: Trials) -> Answer:
    return Answer(_setting(trials, cases.SMALL, "seconds"), min(trials.values("elapsed", cases.SMALL, cases.LARGE)))


def _allocation(trials: Trials) -> Answer:
    small, large = (statistics.median(trials.values("memory_overhead", name)) for name in (cases.SMALL, cases.LARGE))
    return Answer(_setting(trials, cases.LARGE, "bytes") - _setting(trials, cases.SMALL, "bytes"), large - small)


def _same_platform(trials: Trials) -> Answer:
    own, twins = (np.array([trials.values("throughput", *cases.UNLIMITED, twin=twin)]) for twin in (False, True))
    ratio, low, high = ratio_with_bounds(own, twins, [_RANKS_TAIL])
    # Ranks alone would be wrong once in 35 on a noisy node, for each platform. Student's interval is surer.
    shift = np.log(twins).mean() - np.log(own).mean()
    error = np.hypot(_standard_error(own), _standard_error(twins))
    reach = -special.stdtrit(own.size + twins.size - 2, _STUDENTS_TAIL) * error
    bounds = np.minimum(low[0][0], np.exp(shift - reach)), np.maximum(high[0][0], np.exp(shift + reach))
    return Answer(1, float(ratio[0]), (float(bounds[0]), float(bounds[1])))


def _standard_error(values: Floats) -> float:
    """Of the mean of their logarithms."""
    return float(np.log(values).std(ddof=1) / np.sqrt(values.size)) if values.size > 1 else np.inf


CHECKS = (
    Check("disk_rate", (cases.THROTTLED,), "op/s", 0.1, _disk_rate, "low"),
    Check("disk_latency", (cases.THROTTLED,), "s", 0.1, _disk_latency, "high"),
    Check("link_rate", (cases.SHAPED,), "bit/s", 0.1, _link_rate, "low"),
    Check("cpu_quota", (cases.HALVED, *cases.UNLIMITED), "ratio", 0.25, _cpu_quota),
    Check("sleep", (cases.SMALL, cases.LARGE), "s", 0.1, _sleep, "high"),
    Check("allocation", (cases.SMALL, cases.LARGE), "B", 0.1, _allocation),
    Check("same_platform", cases.UNLIMITED, "ratio", 0.1, _same_platform, passes_in_doubt=True),
)
