"""Gives the two tenants of a case their limits and loads, from what a node has for them to share."""

import math
from dataclasses import replace
from itertools import pairwise

from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_control.planning.placement.machine import Machine
from isobench_control.planning.placement.sandboxes import SPARE_MEMORY
from isobench_control.workloads.draft_record import Contention, Draft
from isobench_control.workloads.scenarios import MEASURED, SCENARIOS, length
from isobench_model.plan import SETTLING, Case, Size, Tenants

_NEEDS = {"cpu": ["cpu_quota"], "disk": ["disk_quota"]}
_MIB = 1 << 20
_FILLABLE, _SANDBOXES_OWN = 0.85, 96 * _MIB  # a tenant that filled its whole memory limit would be killed
_FILLING = 250e6  # B/s that a tenant is given time for. gVisor in a VM filled 400 MB/s, and Podman there 1,300.
_PAYLOAD = 1448 / 1514  # of a full frame


def complete(case: Case, sandbox: Size, contention: Contention, node: Node) -> Case:
    resource, scenario = contention.resource, SCENARIOS[contention.scenario]
    if case.settings.get("capacity") == MEASURED:
        return _in_shares(case, replace(sandbox, more_instances=[sandbox.cpus]), contention)
    capacity = _capacity(contention, sandbox, node)
    limits = [capacity * scenario.steady_limit, capacity * scenario.disruptive_limit]
    loads = [limits[0] * scenario.steady_load, limits[1] * scenario.disruptive_load]
    memory, unit = [sandbox.memory] * 2, 1.0
    if resource == "cpu":
        sandbox, unit = replace(sandbox, more_instances=[sandbox.cpus]), capacity / 100
    elif resource == "disk" and case.tenants_revision > 1:
        sandbox = replace(sandbox, more_instances=[sandbox.cpus])
    elif resource == "memory":
        sizes = [capacity] * 2 if contention.scenario == "unlimited" else limits
        first, second = (int(size) // _MIB * _MIB for size in sizes)
        memory, sandbox = [first, second], replace(sandbox, memory=first, guest_memory=first)
        loads = [
            load if load > limit else load / limit * (_FILLABLE * limit - _SANDBOXES_OWN)
            for load, limit in zip(loads, limits, strict=True)
        ]
    elif resource == "network":
        unit = 1 / _PAYLOAD
    # In the tool's whole units: percent of each CPU, bytes, IOPS or bit/s of payload.
    steady = round(loads[0] / unit)
    ramp = [round(loads[1] / unit * step / contention.steps) for step in range(contention.steps + 1)]
    rises = [after - before for before, after in pairwise(ramp)]
    limited = contention.scenario != "unlimited" and resource != "network"
    tenants = Tenants(
        resource=resource,
        scenario=contention.scenario,
        step=contention.step,
        threshold=contention.threshold,
        capacity=capacity,
        limits=limits if limited else [],
        memory=memory,
        arguments=[[str(steady)], ["0", "0", *map(str, rises)]],
        steady=steady * unit / capacity,
        ramp=[amount * unit / capacity for amount in ramp],
    )
    case = replace(case, sandbox=sandbox, tenants=tenants)
    return _with_time_to_fill(case, tenants, steady, max(rises)) if resource == "memory" else case


def _with_time_to_fill(case: Case, tenants: Tenants, steady: int, rise: int) -> Case:
    """The steady tenant has all its memory before its baseline is taken, and the other keeps pace with the ramp."""
    step = max(tenants.step, math.ceil(rise / _FILLING))
    warmup_steps = max(math.ceil(steady / _FILLING / step - SETTLING), 1)
    seconds = length(step, len(tenants.ramp) - 1, warmup_steps)
    arguments = [tenants.arguments[0], ["0"] * (warmup_steps - 1) + tenants.arguments[1]]
    return replace(
        case,
        command=[*case.command[:-2], str(step), str(seconds)],
        duration=seconds,
        tenants=replace(tenants, step=step, warmup_steps=warmup_steps, arguments=arguments),
    )


def _in_shares(case: Case, sandbox: Size, contention: Contention) -> Case:
    """For a disk whose capacity each trial measures, and then turns into loads and limits."""
    scenario = SCENARIOS[contention.scenario]
    highest = scenario.disruptive_limit * scenario.disruptive_load
    tenants = Tenants(
        resource="disk",
        scenario=contention.scenario,
        step=contention.step,
        threshold=contention.threshold,
        capacity=0,
        limits=[] if contention.scenario == "unlimited" else [scenario.steady_limit, scenario.disruptive_limit],
        memory=[sandbox.memory] * 2,
        arguments=[[], []],
        steady=scenario.steady_limit * scenario.steady_load,
        ramp=[highest * step / contention.steps for step in range(contention.steps + 1)],
    )
    return replace(case, sandbox=sandbox, tenants=tenants)


def needs(draft: Draft) -> list[str]:
    """The capabilities that this case alone needs."""
    return _NEEDS.get(draft.contention.resource, []) if draft.contention else []


def why_not(draft: Draft, node: Node) -> str:
    """Why the case cannot run on this node, or nothing."""
    if not (contention := draft.contention):
        return ""
    if reason := node.why_not(needs(draft)):
        return reason
    settings = draft.replayed.get("settings", {}) if draft.replayed else draft.settings
    if contention.resource == "disk" and not contention.capacity and settings.get("capacity") != MEASURED:
        return (
            "The disk's capacity is unknown. Set isolation_disk_iops to its rated 4 KiB random writes a second,"
            " or set isolation_measure_disk=true."
        )
    if contention.resource == "disk" and not node.provenance["test_disk"].get("device") and not node.disk_device:
        return "The test disk is on no block device. Set testbed_disk_dir to a folder on one."
    return ""


def _capacity(contention: Contention, sandbox: Size, node: Node) -> float:
    if contention.resource == "cpu":
        return float(sandbox.vcpus)
    if contention.resource != "memory":
        return float((contention.capacity or 1) * (10**6 if contention.resource == "network" else 1))
    there = Machine.of(node).within(*sandbox.memory_nodes).memory or 0
    spare = int(SPARE_MEMORY * there) >> 28 << 28  # rounded, as the total moves from boot to boot
    if (capacity := contention.capacity or max(spare, 1 << 30)) > spare:
        raise Refusal(
            f"The tenants would share {capacity >> 20} MiB of memory, but the node can spare only {spare >> 20} MiB."
            " Lower isolation_memory."
        )
    return float(capacity)
