"""The flags that a trial's evidence raises. They are drawn here, not on the node, so they can be derived again."""

from collections import defaultdict
from typing import Any

from isobench.reading.campaigns.caching import sign_of_a_cache
from isobench.reading.campaigns.trials import Outcome
from isobench.reading.flag_names import CACHED, CLIENT_BOUND, EMULATED, NOISY, OBSERVED
from isobench.reading.observers.catalogue import slowing_observers

Json = dict[str, Any]

_MIB = 1 << 20
_GUEST_KERNEL = 64 * _MIB  # a guest's kernel keeps about this, and up to a tenth more, out of MemTotal
_STEAL, _OTHER_USER, _OTHER_TOTAL = 0.05, 0.25, 0.75  # in CPUs
_SATURATED = 0.9
_TICK_NOISE = 0.05  # seconds; the host counts in ticks of 10 ms


def trial_flags(plan: Json, case: Json, trial: Json, outcome: Outcome) -> dict[str, str]:
    """By flag, a sentence with the evidence for it."""
    evidence, sandbox = trial["evidence"], case.get("sandbox") or plan["sandbox"]
    platform = plan["platforms"][trial["platform"]]
    insides = [evidence["inside"], *evidence.get("more_instances", [])]
    limits = case["tenants"]["memory"] if "tenants" in case else [sandbox["memory"]] * len(insides)
    sizes = [sandbox | {"memory": limit} for limit in limits]
    found = {
        CACHED: sign_of_a_cache(case, platform, sandbox, evidence, outcome),
        "missized": next(filter(None, map(_missized, sizes, insides)), ""),
        NOISY: _noisy(sandbox["vcpus"] * len(insides), evidence["host"]) or _upgraded(trial),
        EMULATED: "the CPU was emulated in software" if platform["emulated"] else "",
        OBSERVED: ", ".join(
            f"the {name} observer watched" for name in case.get("observers", []) if name in slowing_observers()
        ),
        "undersized": str(case.get("undersized", "")),
        CLIENT_BOUND: _client_bound(case["client"], sandbox, evidence["client"]) if "client" in case else "",
    }
    return {flag: evidence for flag, evidence in found.items() if evidence}


def settle_client_bound(rows: list[Json]) -> None:
    """A flag sets runs apart, so one near its threshold would halve a series. All go as at least half of them do."""
    series: dict[tuple[str, str, str], list[Json]] = defaultdict(list)
    for row in rows:
        series[row["platform"], row["benchmark"], row["planned_case"]].append(row)
    for alike in series.values():
        if bound := {row["position"] for row in alike if CLIENT_BOUND in row["flags"]}:
            verdict = {CLIENT_BOUND} if 2 * len(bound) >= len({row["position"] for row in alike}) else set()
            for row in alike:
                row["flags"] = ";".join(sorted(set(row["flags"].split(";")) - {CLIENT_BOUND, ""} | verdict))


def _client_bound(client: Json, sandbox: Json, seen: Json) -> str:
    instances = [sandbox["cpus"], *sandbox.get("more_instances", [])]
    if not seen.get("on_peer") and set(seen["cpus"]) & set().union(*instances):
        return "the node had no CPU to spare, so the client shared the sandbox's"
    most, used = min(len(seen["cpus"]), client["threads"] * len(instances)), seen["cpu_seconds"] / seen["seconds"]
    return f"the client used {used:.2f} of the {most} CPU(s) that it could" if used >= _SATURATED * most else ""


def _missized(sandbox: Json, inside: Json) -> str:
    if inside["cpus"] != sandbox["vcpus"]:
        return f"it saw {inside['cpus']} CPUs, not {sandbox['vcpus']}"
    asked = sandbox["memory"]
    if asked and not 0.9 * asked - _GUEST_KERNEL <= inside["memory"] <= 1.02 * asked:
        return f"it saw {inside['memory'] / _MIB:.0f} MiB of memory, not {asked / _MIB:.0f}"
    return ""


def _noisy(vcpus: int, host: Json) -> str:
    # Kernel threads do the sandbox's I/O outside its cgroup, so system time gets more room than user time.
    limits = {
        "steal_seconds": (_STEAL * vcpus, "a hypervisor below the node took"),
        "other_user_seconds": (_OTHER_USER, "other programs used"),
        "other_cpu_seconds": (_OTHER_TOTAL * vcpus, "other programs and the kernel used"),
    }
    for counter, (cpus, culprit) in limits.items():
        if host[counter] > max(cpus * host["seconds"], _TICK_NOISE):
            return f"{culprit} {host[counter] / host['seconds']:.2f} CPUs"
    return ""


def _upgraded(trial: Json) -> str:
    return "the node's packages were changed meanwhile" if trial.get("packages_changed") else ""
