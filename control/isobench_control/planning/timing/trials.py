"""The seconds that each of a plan's trials is expected to take."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal

from isobench_control.planning.timing import typical
from isobench_control.planning.timing.past import Past, Timed, case_identity, platform_identity
from isobench_model.plan import Case, Plan

# What was timed on this node: that very trial, its case on another platform, its platform with other cases, or nothing.
Basis = Literal["trial", "case", "platform", "nothing"]

_NEWEST = 3  # so many campaigns' figures for the same thing are used
_MOST_CORRECTION = 10


@dataclass(frozen=True)
class Expected:
    seconds: float
    basis: Basis


def expected_trials(plan: Plan, past: Past) -> dict[tuple[str, str], Expected]:
    """Of one trial, by platform and `Case.key`. What a campaign does only once is in `expected_once`."""
    known = _Known(past)
    identities = {case.key: case_identity(plan, case) for case in plan.cases}
    return {(name, case.key): known.expected(plan, name, case, identities[case.key]) for name, case in plan.block()}


def expected_once(plan: Plan, past: Past) -> float:
    """Seconds for test files, datasets and engines' imports. Earlier campaigns correct it as far as they had any."""
    trust = 5  # seconds, so that the noise of a campaign with next to none corrects little
    correction = (max(past.once, 0) + trust) / (past.typical_once + trust)
    return typical.once(plan) * min(max(correction, 1 / _MOST_CORRECTION), _MOST_CORRECTION)


class _Known:
    def __init__(self, past: Past) -> None:
        self._by_case: dict[str, list[Timed]] = defaultdict(list)
        self._launches: dict[str, list[float]] = defaultdict(list)
        self._reboots: list[float] = []
        self._observing: dict[str, list[float]] = defaultdict(list)
        identities: dict[int, str] = {}
        for each in past.timed:
            if id(each.case) not in identities:
                identities[id(each.case)] = case_identity(each.plan, each.case)
            self._by_case[identities[id(each.case)]].append(each)
        worked = [(each, each.work) for each in past.timed if each.work is not None and not each.case.tenants]
        for each, work in worked:
            if not each.case.observers and each.plan.reset != "reboot":
                around = max(each.seconds - work - typical.preparation(each.plan, each.case), 0)
                self._launches[platform_identity(each.plan, each.platform)].append(around / typical.launches(each.case))
        for each, work in worked:
            rest = each.seconds - _with_idling(work, each.case) - self._sandboxes(each.plan, each.platform, each.case)
            if each.plan.reset == "reboot":
                self._reboots += [] if each.case.observers else [rest]
            elif each.case.observers:
                rest -= typical.preparation(each.plan, each.case)
                self._observing[_observers(each.plan, each.case)].append(max(rest, 0))

    def expected(self, plan: Plan, name: str, case: Case, identity: str) -> Expected:
        platform, own = plan.platforms[name], platform_identity(plan, name)
        alike = [
            each for each in self._by_case[identity] if each.plan.platforms[each.platform].emulated == platform.emulated
        ]
        here = [each for each in alike if platform_identity(each.plan, each.platform) == own]
        if same := [each.seconds for each in here if each.plan.reset == plan.reset]:
            return Expected(median(same[:_NEWEST]), "trial")
        around = self._around(plan, name, case)
        if others := here or (alike if typical.launches(case) <= 2 else []):
            works = [each.seconds - self._around(each.plan, each.platform, each.case) for each in others]
            return Expected(around + max(median(works), 0), "case")
        seen = self._observing[_observers(plan, case)]
        observing = fmean(seen) if seen else typical.observing(plan, case)
        seconds = around + _with_idling(typical.work(platform, case), case) + observing
        return Expected(seconds, "platform" if self._launches[own] else "nothing")

    def _around(self, plan: Plan, name: str, case: Case) -> float:
        reboots = self._reboots if plan.reset == "reboot" else []
        return self._sandboxes(plan, name, case) + (median(reboots) if reboots else typical.preparation(plan, case))

    def _sandboxes(self, plan: Plan, name: str, case: Case) -> float:
        seen = self._launches[platform_identity(plan, name)]
        each = median(seen) if seen else typical.launch(plan.platforms[name], case.guest_kernel)
        return typical.launches(case) * each


def _with_idling(work: float, case: Case) -> float:
    """Coverage leaves the node idle for as long again."""
    return work * (2 if "coverage" in case.observers else 1)


def _observers(plan: Plan, case: Case) -> str:
    return repr((case.observers, "coverage" in case.observers and plan.observing.directories))
