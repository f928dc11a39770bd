"""Two tenants' use of a resource at each step of the ramp, and the isolation scores that follow."""

import statistics
from dataclasses import replace
from itertools import pairwise

from isobench.errors import InputError
from isobench.parsers import Reading
from isobench.reading.campaigns.outcome import Outcome
from isobench.reading.campaigns.trial import Trial
from isobench.reading.documents import Document
from isobench.reading.observers import bpftrace
from isobench.reading.observers.isolation_scores import scores
from isobench.reading.observers.observer import Observation, Observer
from isobench_model.plan import SETTLING, Tenants

ROLES = ("steady", "disruptive")
_OUTPUT = "observer-tenants.json"
_LEAST_BASELINE, _LEAST_DISRUPTION = 0.7, 0.25  # of what was asked
_MOST_OF_A_MEASURED_DISK = 1.15
_LOWER_IS_BETTER = ("I_plr_loss", "I_ulr")
_KILLS = {
    "killed": ("disruptive_tenant", "killed for exceeding its memory limit"),
    "steady_killed": ("steady_tenant", "killed for lack of memory"),
}


def read(trial: Trial, outcome: Outcome) -> Observation:
    if not (tenants := trial.case.tenants):
        raise trial.lacks("the plan's description of the tenants")
    ramp, resource, seen = list(map(float, tenants.ramp)), tenants.resource, trial.observed("tenants")
    if len(ramp) < 2 or ramp[0] or any(after <= before for before, after in pairwise(ramp)):
        raise InputError("in the plan, the tenants' ramp does not rise from 0")
    allowed = min([ramp[-1], *(limit / (tenants.capacity or 1) for limit in tenants.limits[1:])])
    if is_measured := not tenants.capacity:
        tenants = replace(tenants, capacity=seen.get("capacity", float))
    samples = [_numbers(message, "data") for message in bpftrace.messages(trial.output(_OUTPUT), "value")]
    began = seen.get("began", float)
    steps = [_during(samples, tenants, began, tenants.warmup_steps + index) for index in range(len(ramp))]
    steady, disruptive, *cycles = (list(column) for column in zip(*steps, strict=True))
    _check_loads(tenants, steady[0], max(disruptive) - disruptive[0], allowed)
    if resource == "memory" and (grown := max(steady) / steady[0] - 1) > tenants.threshold:
        raise InputError(
            f"the steady tenant's memory grew by {grown:.0%} after its baseline, so it was still being filled:"
            " raise isolation_step_time, or lower isolation_memory"
        )
    if is_measured and (most := max(map(sum, steps))) > _MOST_OF_A_MEASURED_DISK:
        raise InputError(f"the tenants got {most:.0%} of the disk's measured capacity, so that did not fill the disk")
    facts = {name: fact for key, (name, fact) in _KILLS.items() if seen.get(key, bool, False)}
    if limited_by := seen.get("limited_by", str, ""):
        facts[f"{resource}_limit"] = f"set by {limited_by}"
    if resource == "cpu":
        facts["cpu_use"] = "cycles" if cycles[0][0] else "CPU time, as the node has no cycle counter"
        if cycles[0][0]:  # scaled so that the baseline keeps its share
            steady, disruptive = ([steady[0] * count / cycles[0][0] for count in column] for column in cycles)
    readings = [
        Reading("", name, value, "ratio", "" if name == "S_I" else "lower" if name in _LOWER_IS_BETTER else "higher")
        for name, value in scores(ramp, steady, tenants.threshold, trial.case.tenants_revision).items()
    ]
    readings += [
        Reading("", "disruptive_share", disruptive[-1], "ratio", ""),
        Reading("", "step_time", tenants.step, "s", ""),
    ]
    if is_measured:
        readings.append(Reading("", "disk_capacity", tenants.capacity, "op/s", ""))
        readings.append(Reading("", "disk_write_size", seen.get("write_size", float), "B", ""))
    readings += [
        Reading("", f"{role}_use_at_{100 * load:.4g}", 100 * use, "%", "")
        for role, uses in zip(ROLES, (steady, disruptive), strict=True)
        for load, use in zip(ramp, uses, strict=True)
    ]
    return Observation(readings, frozenset({"I_intFree", "I_plr"}), facts)


def _during(samples: list[list[float]], tenants: Tenants, began: float, number: int) -> list[float]:
    """Each column's mean over a step, as a share of the resource. Memory's are levels, and the others' running sums."""
    step, resource = tenants.step, tenants.resource
    width = 3 if resource == "memory" else 5
    inside = [
        each for each in samples if len(each) == width and SETTLING <= (each[0] / 1e9 - began) / step - number <= 1
    ]
    if len(inside) < 2 or (seconds := (inside[-1][0] - inside[0][0]) / 1e9) < (1 - SETTLING) * step / 2:
        raise InputError(f"{_OUTPUT}: the samples cover too little of step {number + 1}")
    capacity = tenants.capacity * (1e9 if resource == "cpu" else 1)
    _, *columns = zip(*inside, strict=True)
    if resource == "memory":
        return [statistics.fmean(column) / capacity for column in columns]
    return [(column[-1] - column[0]) / seconds / capacity for column in columns]


def _check_loads(tenants: Tenants, baseline: float, disruption: float, offered: float) -> None:
    """Tenants that never loaded the resource would seem perfectly isolated."""
    if baseline < _LEAST_BASELINE * (asked := tenants.steady):
        raise InputError(
            f"alone, the steady tenant used {baseline:.0%} of the resource instead of the planned {asked:.0%}:"
            " the platform cannot drive that load, or the capacity is set too high"
        )
    if disruption < _LEAST_DISRUPTION * offered:
        raise InputError(f"the disruptive tenant's use rose by {disruption:.0%} of the resource, not {offered:.0%}")


def _numbers(record: Document, key: str) -> list[float]:
    return [Document({key: each}, record.place).get(key, float) for each in record.get(key, list)]


OBSERVER = Observer(
    read=read,
    metrics=(
        *("I_intFree", "I_plr", "I_plr_loss", "I_ulr", "I_base", "I_intBase", "I_end"),
        *("S_I", "change_point", "steady_use_at_*", "disruptive_use_at_*"),
        *("disruptive_share", "step_time", "disk_capacity", "disk_write_size"),
    ),
    needs=("bpf",),
    needs_tools_image=True,
    on_request=False,
)
