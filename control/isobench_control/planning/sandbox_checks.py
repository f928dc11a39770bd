"""Sandboxes that try what a platform must allow and what it must forbid, and the reading of their trials."""

import re
from collections.abc import Iterator
from dataclasses import replace

from isobench.interface.checks import FAIL, PASS, SKIPPED
from isobench_control.config.catalogue import Entry
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.planning.plans import check_case, check_plan
from isobench_control.planning.state import State
from isobench_model.journal import JournalLine
from isobench_model.plan import Case, Plan, Size

_MEMORY_MIB, _WITHIN_MIB, _BEYOND_MIB = 256, 96, 384
_MOST_CPUS, _LEAST_CPUS = 1.15, 0.05  # of the one that it is given
_OUT_OF_MEMORY = r"exceeding sandbox_memory|status 137|memory exhausted|[Oo]ut of memory"
_ROUND_TRIP = """
written=$(head -c 8M /dev/urandom | tee check.data | sha256sum) && sync check.data &&
[[ $(sha256sum < check.data) == "$written" ]] || { echo "it did not read what it wrote" >&2; exit 1; }
"""
_SPIN = "taskset -pc 0-8191 $$; for _ in 1 2 3; do timeout 1 bash -c 'while :; do :; done' & done; wait"
_FILL = "tr '\\0' x < /dev/zero | dd of=/dev/null bs={}M count=1 iflag=fullblock"


def plan(settings: Settings, state: State, entries: dict[str, Entry]) -> Plan:
    def script(name: str, text: str) -> Case:
        return replace(check_case(state, name, ["bash", "-c", text.strip()]), uses=["fork"])

    cases = [
        replace(check_case(state, "network", ["true"]), network=True),
        replace(script("disk", _ROUND_TRIP), target="disk", files={"check.data": 8 << 20}, uses=["disk", "fork"]),
        script("spin", _SPIN),
        script("within", _FILL.format(_WITHIN_MIB)),
        script("beyond", _FILL.format(_BEYOND_MIB)),
    ]
    sandbox = Size(vcpus=1, cpus=state.sandbox.cpus[:1], memory=_MEMORY_MIB << 20, guest_memory=_MEMORY_MIB << 20)
    platforms = {
        name: replace(each, unsupported=_lacking(entries[name], cases)) for name, each in state.platforms.items()
    }
    return check_plan(settings, replace(state, sandbox=sandbox, platforms=platforms), cases)


def judge(checked: Plan, trials: list[JournalLine], node_cpus: int) -> Iterator[Json]:
    keys = {case.name: case.key for case in checked.cases}
    for platform, entry in checked.platforms.items():
        own = {trial.case: trial for trial in trials if trial.platform == platform}
        for name, needed in (("network",) * 2, ("disk",) * 2, ("CPU limit", "spin"), ("memory limit", "within")):
            if needed not in own:
                status, detail = SKIPPED, entry.unsupported[keys[needed]]
            elif own[needed].status != "ok":
                status, detail = FAIL, own[needed].reason or ""
            else:
                status, detail = _reading(needed, own, node_cpus)
            yield {"platform": platform, "name": name, "status": status, "detail": detail}


def _reading(case: str, own: dict[str, JournalLine], node_cpus: int) -> tuple[str, str]:
    evidence = own[case].evidence
    assert evidence  # only a failed trial has none
    if case == "network":
        return PASS, evidence.network
    if case == "disk":
        return PASS, f"It wrote 8 MiB on {evidence.inside.filesystem}, and read them back."
    if case == "spin":
        used, seen = evidence.host.sandbox_cpu_seconds / evidence.host.seconds, evidence.inside.cpus
        detail = f"Given 1 CPU, it saw {seen}, and three busy loops used {used:.2f} in its cgroup."
        if seen != 1 or not _LEAST_CPUS <= used <= _MOST_CPUS:
            return FAIL, detail
        return (PASS, detail) if node_cpus > 1 else (SKIPPED, "The node has one CPU, so no limit can be exceeded.")
    given, beyond = f"Given {_MEMORY_MIB} MiB,", own["beyond"]
    if beyond.status == "ok":
        return FAIL, f"{given} it filled {_BEYOND_MIB} MiB."
    if not re.search(_OUT_OF_MEMORY, beyond.reason or ""):
        return FAIL, f"{given} filling {_BEYOND_MIB} MiB failed for another cause: {beyond.reason}"
    return PASS, f"{given} it filled {_WITHIN_MIB} MiB, and was kept from {_BEYOND_MIB} MiB."


def _lacking(entry: Entry, cases: list[Case]) -> dict[str, str]:
    return {case.key: reason for case in cases if (reason := entry.why_not(case.uses))}
