"""The plan that a node runs, and whether a new one may carry on from an earlier one."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from isobench.layout import METHOD
from isobench.setups import REVISED_OPTIONS
from isobench_control import calibration
from isobench_control.errors import Refusal
from isobench_control.provisioning import State
from isobench_control.settings import Settings
from isobench_control.tuning import HUGE_PAGES
from isobench_control.variables import Json
from isobench_runner.plan import case_key

_PATIENCE = 600  # seconds beyond three times a case's own duration
ASIDE = "tryout"
# A reboot moves the kernel's share of memory and the disks' names, and the first sandbox may load modules.
_FREE_TO_CHANGE = (
    r"plan\.(repetitions|attempts|left_out|study|profile|campaign|peer\.seat)\b"
    r"|provenance\.(memory\.bytes|test_disk\.device|firewall|kernel\.kvm_nx_huge_pages)\b"
)
# What an earlier isobench did not record.
_MAY_BE_NEW = r"provenance(\.\w+){1,2}$|plan\.platforms\.\w+\.versions\."
# What the same command plans differently since method 1.
_REVISED = (
    r"plan\.method:|plan\..*sandbox\.huge_pages: was absent, is never"
    rf"|plan\.platforms\.\w+\.options\.({'|'.join(REVISED_OPTIONS)}): was (absent|False)"
    r"|plan\.cases\.(fio|sysbench_fileio|sysbench_memory|mysql|memcached|redis|netperf|tinymembench|isolation) .*\."
    r"(settings\.\w+: was absent|(command|setup|load|duration|time_limit|uncached|undersized|expect|direct_files"
    r"|in_flight|least_in_flight|omit|revised):)"
)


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
    is_earlier = before["plan"].get("method", 1) < now["plan"].get("method", 1)
    found = [
        f"{place}: {change}"
        for place, change in _differences("", before, now)
        if not re.match(_FREE_TO_CHANGE, place)
        and not (re.match(_MAY_BE_NEW, place) and change.startswith("was absent"))
        and not (is_earlier and re.match(_REVISED, f"{place}: {change}"))
    ]
    if found:
        raise Refusal(
            f"Campaign {name} was begun with other settings, pins or hardware, and their results must not mix."
            " Repeat its command, or choose another campaign_name.\n" + "\n".join(found[:12])
        )
    plan: Json = before["plan"] if is_earlier else now["plan"]
    plan = plan | {"repetitions": max(side["plan"]["repetitions"] for side in (before, now))}
    return plan | {key: before["plan"][key] for key in ("attempts",) if key in before["plan"]}


def _differences(place: str, before: object, now: object) -> Iterator[tuple[str, str]]:
    if isinstance(before, list) and isinstance(now, list) and any(isinstance(item, dict) for item in before):
        before, now = ({case_key(case["benchmark"], case["name"]): case for case in side} for side in (before, now))
        if list(before) != list(now) and set(before) == set(now):
            yield place, "the order differs"
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(f"{place}.{key}".lstrip("."), before.get(key), now.get(key))
    elif before != now:
        yield place, f"was {_shown(before)}, is {_shown(now)}"


def _shown(value: object) -> object:
    return "absent" if value is None else "present" if isinstance(value, dict) else value
