"""The plan that a node runs, and whether a new one may carry on from an earlier one."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeGuard

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.planning import method_one
from isobench_control.planning.provisioning import State
from isobench_control.planning.tuning import HUGE_PAGES
from isobench_control.workloads import calibration
from isobench_model.layout import DEADLINE_MET, METHOD
from isobench_model.plan import case_key

_PATIENCE = 600  # seconds beyond three times a case's own duration
ASIDE = "tryout"
# A reboot moves the kernel's share of memory and the disks' names, and the first sandbox may load modules.
_FREE_TO_CHANGE = (
    rf"plan\.(repetitions|attempts|{DEADLINE_MET}|left_out|study|profile|campaign|peer\.seat)\b"
    r"|provenance\.(memory\.bytes|test_disk\.device|firewall|kernel\.kvm_nx_huge_pages)\b"
)
# It matters which cases a platform does not run, and not how the reason is worded.
_REASONS = r"plan\.platforms\.\w+\.unsupported"
# What an earlier isobench did not record.
_MAY_BE_NEW = r"provenance(\.\w+){1,2}$|plan\.platforms\.\w+\.versions\."


def make_plan(identity: Json, node: str, settings: Settings, state: State, cases: list[Json]) -> Json:
    if not cases and not state.study.get("left_out"):
        raise Refusal("The playbook declares no benchmark ahead of the campaign role.")
    for (benchmark, name), count in Counter((case["benchmark"], case["name"]) for case in cases).items():
        if count > 1:
            raise Refusal(f"{benchmark} declares the case {name} twice, so their trials could not be told apart.")
    return {
        "campaign": identity["name"],
        "id": identity["id"],
        "seed": identity["seed"],
        "node": node,
        "method": METHOD,
        "profile": settings.campaign_profile,
        "reset": settings.campaign_reset,
        "repetitions": settings.campaign_repetitions,
        "prefix": settings.testbed_prefix,
        "disk_dir": settings.testbed_disk_dir,
        "sandbox": state.sandbox,
        "images": state.images,
        "platforms": calibration.with_twins(state.platforms, cases),
        "left_out": state.left_out,
        **{
            key: getattr(state, key)
            for key in ("peer", "tuning", "disk_device", "observing", "study")
            if getattr(state, key)
        },
        "cases": [
            case | {"time_limit": settings.campaign_time_limit or 3 * case["duration"] + _PATIENCE} for case in cases
        ],
    }


def tryout_plan(settings: Settings, state: State, network: bool) -> Json:
    """One sandbox on each platform, which does nothing."""
    state = replace(state, platforms={name: each | {"unsupported": {}} for name, each in state.platforms.items()})
    return plan_aside(settings, state, [{"name": "true", "command": ["true"], "target": "disk", "network": network}])


def plan_aside(settings: Settings, state: State, cases: list[Json]) -> Json:
    """One block that is no part of a campaign. It leaves the peer, the raw device and all but needed tuning alone."""
    image = next(name for name in state.images if name.startswith("userland"))
    plain: Json = {"benchmark": ASIDE, "image": image, "prepare": [], "target": "root", "files": {}, "network": False}
    sandbox = {key: state.sandbox[key] for key in ("vcpus", "cpus", "memory", "guest_memory")}
    needed = {name: value for name, value in state.tuning.items() if name == HUGE_PAGES}
    state = replace(state, sandbox=sandbox, peer=None, disk_device=None, tuning=needed, study={})
    settings = replace(settings, campaign_repetitions=1, campaign_reset="none", campaign_time_limit=None)
    cases = [plain | {"duration": 0} | case for case in cases]
    return make_plan({"name": ASIDE, "id": ASIDE, "seed": 0}, "", settings, state, cases)


def continued(name: str, before: Json, now: Json) -> Json:
    """The plan with which a campaign carries on. Both hold a node's `plan`, `lock` and `provenance`.

    One that was begun under an earlier method keeps its own plan, so that all its trials measure the same.
    """
    stored, fresh = before["plan"], now["plan"]
    is_earlier = stored.get("method", 1) < fresh.get("method", 1)
    if is_earlier and "study" in stored:
        now = now | {"plan": fresh | {"platforms": _under_former_names(stored["platforms"], fresh["platforms"])}}
    if found := _objections(before, now, is_earlier):
        raise Refusal(
            f"Campaign {name} was begun with other settings, pins or hardware, and their results must not mix."
            " Repeat its command, or choose another campaign_name.\n" + "\n".join(found[:12])
        )
    # Its folder may have been renamed, and the node may have another seat in the inventory.
    plan: Json = stored | {key: fresh[key] for key in ("campaign", "peer") if key in fresh} if is_earlier else fresh
    plan = plan | {"repetitions": max(stored["repetitions"], fresh["repetitions"])}
    return plan | {key: stored[key] for key in ("attempts",) if key in stored}


def _under_former_names(stored: Json, fresh: Json) -> Json:
    """A study's variant has a new name where the plain one no longer is its paper's set-up."""
    platforms = dict(fresh)
    for former in (name for name in stored if name not in fresh):
        for name in (name for name in platforms if name not in stored):
            before, now = ({"plan": {"platforms": {former: each}}} for each in (stored[former], fresh[name]))
            if not _objections(before, now, is_earlier=True):
                platforms[former] = platforms.pop(name)
                break
    return platforms


def _objections(before: Json, now: Json, is_earlier: bool) -> list[str]:
    return [
        f"{place}: {change}"
        for place, change in _differences("", before, now)
        if not re.match(_FREE_TO_CHANGE, place)
        and not (re.match(_MAY_BE_NEW, place) and change.startswith("was absent"))
        and not (is_earlier and method_one.was_revised(f"{place}: {change}"))
    ]


def _differences(place: str, before: object, now: object) -> Iterator[tuple[str, str]]:
    if place == "plan.cases" and isinstance(before, list) and isinstance(now, list):
        before, now = ({case_key(case["benchmark"], case["name"]): case for case in side} for side in (before, now))
        if list(before) != list(now) and set(before) == set(now):
            yield place, "the order differs"
    elif re.fullmatch(_REASONS, place) and isinstance(before, dict) and isinstance(now, dict):
        before, now = (dict.fromkeys(side, "unsupported") for side in (before, now))
    elif _is_table(before) and _is_table(now):
        before, now = (dict(enumerate(side, 1)) for side in (before, now))
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(f"{place}.{key}".lstrip("."), before.get(key), now.get(key))
    elif before != now:
        yield place, f"was {_shown(before)}, is {_shown(now)}"


def _is_table(value: object) -> TypeGuard[list[object]]:
    return isinstance(value, list) and any(isinstance(row, dict) for row in value)


def _shown(value: object) -> object:
    return "absent" if value is None else "present" if isinstance(value, dict) or _is_table(value) else value
