"""The flags that a trial's evidence raises. They are derived here, not on the node, so stored campaigns get them too.

A flag is one function under `@_flag(name, meaning)`. It returns a sentence with the evidence, or "" for a clean trial.
"""

import math
import re
from collections.abc import Callable

from isobench.reading import method_one
from isobench.reading.campaigns import caching, in_flight
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.observers.catalogue import slowing_observers
from isobench.reading.observers.observer import UNRESOLVED as UNRESOLVED
from isobench_model.topology import cpu_ranges, whole_cores

_Rule = Callable[[Trial, Outcome], str]
# These have names here because statistics and verdicts treat them specially.
CACHED, CLIENT_BOUND, COPIED, EMULATED = "cached", "client_bound", "copied", "emulated"
INCONSISTENT, NOISY, OBSERVED = "inconsistent", "noisy", "observed"
MEANINGS = {UNRESOLVED: "Most of the profile has no symbols, so its shares support no claim."}
_RULES: dict[str, _Rule] = {}

_MIB = 1 << 20
_GUEST_KERNEL = 64 * _MIB  # a guest's kernel keeps about this, and up to a tenth more, out of MemTotal
_STEAL_EACH, _STEAL, _OTHER_USER, _OTHER_TOTAL = 0.05, 0.25, 0.25, 0.75  # in CPUs, the first for each vCPU
# After the cache is dropped, the node's services and the controller's ssh read some MiB of themselves back in.
_OTHER_IO, _OTHER_IO_SHARE, _OTHER_IO_RATE = 16 * _MIB, 0.05, 4 * _MIB
_SATURATED, _SHORTFALL = 0.9, 0.02
_TICK_NOISE = 0.05  # seconds; the host counts in ticks of 10 ms
_CACHE_MULTIPLE = 4  # STREAM's rule for a working set that memory has to serve


def trial_flags(trial: Trial, outcome: Outcome) -> dict[str, str]:
    """By flag, a sentence with the evidence for it."""
    return {name: evidence for name, rule in _RULES.items() if (evidence := rule(trial, outcome))}


def read_flags(cell: str) -> frozenset[str]:
    """From a table's cell: in any letter case, and with any usual separator."""
    flags: set[str] = set()
    for part in re.split(r"[;,|]", re.sub(r"client[ -]?bound", CLIENT_BOUND, cell.casefold())):
        words = part.split()
        flags |= set(words) if all(word in MEANINGS for word in words) else {" ".join(words)}
    return frozenset(flags)


def _flag(name: str, meaning: str) -> Callable[[_Rule], _Rule]:
    def register(rule: _Rule) -> _Rule:
        MEANINGS[name], _RULES[name] = meaning, rule
        return rule

    return register


@_flag(CACHED, "A cache served I/O that the device was meant to serve.")
def _cached(trial: Trial, outcome: Outcome) -> str:
    return caching.sign_of_a_cache(trial, outcome)


@_flag("missized", "The sandbox did not have the CPUs or the memory that were asked for.")
def _missized(trial: Trial, outcome: Outcome) -> str:
    sandbox, insides = trial.sandbox, [trial.evidence.inside, *trial.evidence.more_instances]
    limits = trial.case.tenants.memory if trial.case.tenants else [sandbox.memory] * len(insides)
    for inside, asked in zip(insides, limits, strict=False):
        if inside.cpus not in (sandbox.vcpus, len(sandbox.cpus)):  # the second differs on shared cores
            return f"it saw {inside.cpus} CPUs, not {sandbox.vcpus}"
        if asked and not 0.9 * asked - _GUEST_KERNEL <= inside.memory <= 1.02 * asked:
            return f"it saw {inside.memory / _MIB:.0f} MiB of memory, not {asked / _MIB:.0f}"
    return ""


@_flag(NOISY, "Something else used the node's CPUs or the test disk during the trial.")
def _noisy(trial: Trial, outcome: Outcome) -> str:
    host, vcpus = trial.evidence.host, trial.sandbox.vcpus * (1 + len(trial.evidence.more_instances))
    # Kernel threads do the sandbox's I/O outside its cgroup.
    unexplained = host.other_cpu_seconds - (host.kernel_helper_seconds or 0)
    for seconds, allowed_cpus, culprit in (
        (host.steal_seconds, min(_STEAL_EACH * vcpus, _STEAL), "a hypervisor below the node took"),
        (host.other_user_seconds, _OTHER_USER, "other programs used"),
        (unexplained, _OTHER_TOTAL, "other programs and the kernel used"),
    ):
        if seconds > max(allowed_cpus * host.seconds, _TICK_NOISE):
            return f"{culprit} {seconds / host.seconds:.2f} CPUs"
    others, moved = host.other_device_bytes or 0, (host.device_read_bytes or 0) + (host.device_write_bytes or 0)
    if others > max(_OTHER_IO, min(_OTHER_IO_SHARE * moved, _OTHER_IO_RATE * host.seconds)):
        return f"other programs moved {others / _MIB:.0f} MiB of the {moved / _MIB:.0f} on the test disk"
    return "the node's packages were changed meanwhile" if trial.line.packages_changed else ""


@_flag(EMULATED, "The CPU was emulated. The number shows that the platform works, not how fast it is.")
def _emulated(trial: Trial, outcome: Outcome) -> str:
    return "the CPU was emulated in software" if trial.platform.emulated else ""


@_flag(CLIENT_BOUND, "The client was the bottleneck, so the platform may be able to do more.")
def _client_bound(trial: Trial, outcome: Outcome) -> str:
    if not trial.case.client:
        return ""
    if not (usage := trial.evidence.client):
        raise trial.lacks("evidence.client")
    instances = [trial.sandbox.cpus, *trial.sandbox.more_instances]
    if not usage.on_peer and set(usage.cpus) & set().union(*instances):
        return "the node had no CPU to spare, so the client shared the sandbox's"
    most, used = min(len(usage.cpus), trial.case.client.threads * len(instances)), usage.cpu_seconds / usage.seconds
    return f"the client used {used:.2f} of the {most} CPU(s) that it could" if used >= _SATURATED * most else ""


@_flag("shared_cores", "The client ran on other threads of the sandbox's cores, so each slowed the other.")
def _shared_cores(trial: Trial, outcome: Outcome) -> str:
    if not (usage := trial.evidence.client) or usage.on_peer:
        return ""
    own = trial.sandbox.all_cpus()
    shared = whole_cores(trial.plan.cores, own).difference(own).intersection(usage.cpus)
    return f"the node had no core to spare, so the client ran on CPU {cpu_ranges(shared)}" if shared else ""


@_flag(OBSERVED, "An observer slowed the workload, so these timings are kept apart from those without one.")
def _observed(trial: Trial, outcome: Outcome) -> str:
    return ", ".join(f"the {name} observer watched" for name in trial.case.observers if name in slowing_observers())


@_flag(INCONSISTENT, "The rate and the latency do not fit the number of requests in flight, so one of them is wrong.")
def _inconsistent(trial: Trial, outcome: Outcome) -> str:
    """A case that declares `in_flight` fails instead. One that does not was stored as a result, and stays one."""
    if trial.case.in_flight or trial.case.rate:
        return ""
    return in_flight.violation(trial, outcome, method_one.in_flight(trial.case))


@_flag("overloaded", "The server fell behind the fixed rate, so its latencies grew for as long as the trial lasted.")
def _overloaded(trial: Trial, outcome: Outcome) -> str:
    if not (asked := trial.case.rate):
        return ""
    # A generator may space its requests at random, so that their count varies with its square root.
    allowed = _SHORTFALL + 4 / math.sqrt(asked * (trial.runtime or trial.evidence.host.seconds))
    least = min((each["throughput"] for each in outcome.values_by_instance if "throughput" in each), default=asked)
    return f"it served {least:.4g} requests a second of {asked:g}" if least < (1 - allowed) * asked else ""


@_flag("undersized", "The data was so small that the CPU's caches served part of what memory was meant to serve.")
def _undersized(trial: Trial, outcome: Outcome) -> str:
    working_set, cache = trial.case.working_set / _MIB, trial.case.llc / _MIB
    if not 0 < working_set < _CACHE_MULTIPLE * cache:
        return ""
    return f"{working_set:.0f} MiB is under {_CACHE_MULTIPLE} times the last-level cache's {cache:.0f} MiB"
