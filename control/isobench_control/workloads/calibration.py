"""Turns ordinary benchmarks into the cases of a calibration: each under a condition that decides its result."""

from dataclasses import replace

from isobench.interface.checks import cases as known
from isobench_control.config.catalogue import Entry
from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_control.workloads.draft_record import Draft
from isobench_control.workloads.userlands import image_name
from isobench_model.plan import Case, Platform

_NEEDS = {"cpus": ["cpu_quota"], "read_iops": ["loop", "disk_quota"], "link_rate": ["shaping"]}


def declare(drafts: list[Draft]) -> list[Draft]:
    """`drafts` are those of the calibration role: one of each benchmark, and one for each allocation."""
    by_benchmark: dict[str, list[Draft]] = {}
    for draft in drafts:
        by_benchmark.setdefault(draft.benchmark, []).append(draft)
    counts = {name: len(each) for name, each in by_benchmark.items()}
    if counts != {"fio": 1, "iperf3": 1, "sysbench_cpu": 1, "hold": 2} or any(
        draft.sandbox.instances > 1 or draft.observers for draft in drafts
    ):
        raise Refusal(
            "calibrate.yml runs a fixed set of cases. Give each setting a single value,"
            " leave sandbox_instances at 1, and leave campaign_observers unset."
        )
    [fio], [iperf3], [cpu], (small, large) = (by_benchmark[name] for name in ("fio", "iperf3", "sysbench_cpu", "hold"))
    cases = {
        known.THROTTLED: _under(fio, read_iops=100),
        known.SHAPED: _under(iperf3, link_rate=50_000_000),
        known.HALVED: _under(cpu, cpus=0.5),
        **dict.fromkeys(known.UNLIMITED, cpu),
        known.SMALL: small,
        known.LARGE: large,
    }
    # One image for all, since an engine has to import each.
    packages = sorted({package for draft in drafts for package in draft.packages})
    shared = {"packages": packages, "image": image_name(packages), "calibrates": True}
    return [draft.model_copy(update=shared | {"name": name}) for name, draft in cases.items()]


def _under(draft: Draft, **conditions: float) -> Draft:
    return draft.model_copy(update={"conditions": conditions})


def needs(draft: Draft) -> list[str]:
    """The capabilities that this case alone needs."""
    return [need for condition in draft.conditions for need in _NEEDS[condition]]


def why_not(entry: Entry, draft: Draft, node: Node) -> str:
    """Why the case cannot run on this platform and node, or nothing."""
    if reason := node.why_not(needs(draft)):
        return reason
    if "loop" in needs(draft) and entry.options.get("data") == "layered":
        return "This platform keeps its files in the container engine's storage, where reads cannot be throttled."
    return ""


def with_twins(platforms: dict[str, Platform], cases: list[Case]) -> dict[str, Platform]:
    """In a calibration, each platform runs the unlimited cases under a second name too."""
    if not any(case.calibrates for case in cases):
        return platforms
    others = {case.key: "" for case in cases if case.name not in known.UNLIMITED}
    if taken := [name for name in platforms if name + known.TWIN in platforms]:
        raise Refusal(
            f"calibrate.yml uses the name {taken[0]}{known.TWIN} itself. Rename your variant or leave it out."
        )
    twins = {
        name + known.TWIN: replace(each, unsupported=each.unsupported | others) for name, each in platforms.items()
    }
    return platforms | twins
