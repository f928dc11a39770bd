"""The flags that a trial's evidence raises. They are drawn here, not on the node, so they can be derived again."""

from pathlib import Path
from typing import Any

from isobench.input_files import read_text
from isobench.parsers.fio import io_totals

Json = dict[str, Any]

MEANINGS = {
    "cached": "A cache served I/O that the device was meant to serve.",
    "missized": "The sandbox did not have the CPUs or the memory that were asked for.",
    "noisy": "Something else used the node's CPUs during the trial.",
    "emulated": "The CPU was emulated. The number shows that the platform works, not how fast it is.",
}

_MIB = 1 << 20
_SERVED = 0.9  # the share of the workload's I/O that must reach the device
_RESIDENT = 0.1  # the share of what could be cached that direct I/O may leave in the host's page cache
_UNSPLIT_REQUEST = 64 << 10  # no layer splits a request this small, so requests can be counted
_GUEST_KERNEL = 64 * _MIB  # a guest's kernel keeps about this, and up to a tenth more, out of MemTotal
_STEAL, _OTHER_USER, _OTHER_TOTAL = 0.05, 0.25, 0.75  # in CPUs
_TICK_NOISE = 0.05  # seconds; the host counts in ticks of 10 ms


def trial_flags(plan: Json, case: Json, trial: Json, stdout: Path) -> dict[str, str]:
    """By flag, a sentence with the evidence for it."""
    inside, host = trial["evidence"]["inside"], trial["evidence"]["host"]
    found = {
        "cached": _cached(case, plan["sandbox"], host, stdout),
        "missized": _missized(plan["sandbox"], inside),
        "noisy": _noisy(plan["sandbox"], host),
        "emulated": "the CPU was emulated in software" if plan["platforms"][trial["platform"]]["emulated"] else "",
    }
    return {flag: evidence for flag, evidence in found.items() if evidence}


def _cached(case: Json, sandbox: Json, host: Json, stdout: Path) -> str:
    if case["parser"] != "fio" or not case.get("files"):
        return ""
    settings, asked = case["settings"], io_totals(read_text(stdout))
    if settings["direct"]:
        room = min(sum(case["files"].values()), sandbox["memory"] or float("inf"))
        other_files = _MIB if case.get("target") == "root" else 0
        if host["resident_bytes"] > _RESIDENT * min(room, asked.read_bytes + asked.write_bytes) + other_files:
            return f"direct I/O left {host['resident_bytes'] / _MIB:.1f} MiB of its file in the host's page cache"
    if not host["device"]:
        return "the test disk is on no block device, so nothing shows that a device served the I/O"
    countable = settings["direct"] and settings["pattern"].startswith("rand")
    countable = countable and asked.read_bytes <= asked.read_requests * _UNSPLIT_REQUEST
    if countable and host["device_read_requests"] < _SERVED * asked.read_requests:
        return f"the device saw {host['device_read_requests']:.0f} reads for fio's {asked.read_requests}"
    for direction, moved in (("read", asked.read_bytes), ("write", asked.write_bytes)):
        if (served := host[f"device_{direction}_bytes"]) < _SERVED * moved:
            return f"the device served {served / moved:.0%} of the bytes that fio asked to {direction}"
    return ""


def _missized(sandbox: Json, inside: Json) -> str:
    if inside["cpus"] != sandbox["vcpus"]:
        return f"it saw {inside['cpus']} CPUs, not {sandbox['vcpus']}"
    asked = sandbox["memory"]
    if asked and not 0.9 * asked - _GUEST_KERNEL <= inside["memory"] <= 1.02 * asked:
        return f"it saw {inside['memory'] / _MIB:.0f} MiB of memory, not {asked / _MIB:.0f}"
    return ""


def _noisy(sandbox: Json, host: Json) -> str:
    # Kernel threads do the sandbox's I/O outside its cgroup, so system time gets more room than user time.
    limits = {
        "steal_seconds": (_STEAL * sandbox["vcpus"], "a hypervisor below the node took"),
        "other_user_seconds": (_OTHER_USER, "other programs used"),
        "other_cpu_seconds": (_OTHER_TOTAL * sandbox["vcpus"], "other programs and the kernel used"),
    }
    for counter, (cpus, culprit) in limits.items():
        if host[counter] > max(cpus * host["seconds"], _TICK_NOISE):
            return f"{culprit} {host[counter] / host['seconds']:.2f} CPUs"
    return ""
