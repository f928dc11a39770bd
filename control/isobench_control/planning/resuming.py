"""Whether a campaign may carry on with what the command asks for now, and with which plan."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeGuard

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.planning import former_programs, method_one
from isobench_control.planning.campaign_files import Setup
from isobench_model.layout import DEADLINE_MET
from isobench_model.migrations import read_plan
from isobench_model.plan import AGENT_IMAGE, Case, Plan, Platform, case_key

# A reboot moves the kernel's share of memory and the disks' names, and the first sandbox may load modules.
_FREE_TO_CHANGE = (
    rf"plan\.(repetitions|attempts|{DEADLINE_MET}|left_out|releases|study|profile|campaign|peer\.seat)\b"
    r"|provenance\.(memory\.bytes|test_disk\.(device|disks)|firewall|kernel\.kvm_nx_huge_pages)\b"
    r"|plan\.cases\..*\.metrics\.[^.]+\.(pattern|json|unit)$"  # every trial's output is read anew
    rf"|(plan|lock)\.images\.{AGENT_IMAGE}\b"  # it must match the runner, and is checked where it is a part of a result
    r"|plan\.cases\.(ffmpeg|file_io|isolation|mysql|randomaccess) .*\.(duration|time_limit)$"  # from a guessed speed
    r"|plan\.cases\..*\.client\.load_warmup$"  # it only says how a trial's time is reported
)
# It matters which cases a platform does not run, and not how the reason is worded.
_REASONS = r"plan\.platforms\.\w+\.unsupported"
# What an earlier isobench did not record.
_MAY_BE_NEW = r"provenance(\.\w+){1,2}$|plan\.platforms\.\w+\.versions\.|plan\.cores$"
# A new setting's first value does what was done without it; the commands are compared too.
_MAY_BE_NEW += r"|plan\.cases\..*\.settings\.(rate|engine|final_sync|madvise|restore|runs)$"
_MAY_BE_NEW += r"|plan\.cases\.startup .*\.settings\.(kernel|network)$"


def continued(before: Setup, now: Setup) -> Plan:
    """One that was begun under an earlier method keeps its own plan, so that all its trials measure the same."""
    now = former_programs.kept(before, now)
    stored, fresh = before.plan, now.plan
    is_earlier = stored.method < fresh.method
    has_another_agent = stored.images.get(AGENT_IMAGE) != fresh.images.get(AGENT_IMAGE)
    if has_another_agent and (timed := [each for each in stored.cases if each.is_timed_by_the_agent]):
        raise Refusal(
            f"Campaign {fresh.campaign} was begun with an earlier agent, whose own cost is a part of {timed[0].key}."
            " Its results can still be read. To measure more, choose another campaign_name."
        )
    if found := _objections(_as_stored(before), _as_stored(replace(now, plan=_comparable(fresh, stored))), is_earlier):
        has_other_pins = before.lock.components != now.lock.components or any(
            now.lock.images.get(name, image) != image for name, image in before.lock.images.items()
        )
        pins = " To take its pins, give its lock.yml as pin_set." * has_other_pins
        raise Refusal(
            f"Campaign {fresh.campaign} was begun with other settings, pins or hardware, and their results must not"
            f" mix. Repeat its command, or choose another campaign_name.{pins}\n" + "\n".join(found[:12])
        )
    # Its folder may have been renamed, and the node may have another place in the inventory.
    agent = {name: path for name, path in fresh.images.items() if name == AGENT_IMAGE}
    plan = (
        replace(stored, campaign=fresh.campaign, peer=fresh.peer, images=stored.images | agent) if is_earlier else fresh
    )
    return replace(plan, repetitions=max(stored.repetitions, fresh.repetitions), attempts=stored.attempts)


def _as_stored(setup: Setup) -> Json:
    """So that a difference is named by its place in the files."""
    return {"plan": setup.plan.to_json(), "lock": setup.lock.to_json(), "provenance": setup.provenance}


def _comparable(fresh: Plan, stored: Plan) -> Plan:
    """The fresh plan, without the differences that come only from the release that stored the other."""
    fresh = read_plan(fresh.to_json())  # the migrations infer the same for both
    earlier = {case.key: case for case in stored.cases}
    fresh = replace(fresh, cases=[_declaring_no_more(case, earlier.get(case.key, case)) for case in fresh.cases])
    if stored.study and stored.method < fresh.method:
        return replace(fresh, platforms=_under_former_names(stored.platforms, fresh.platforms))
    return fresh


def _declaring_no_more(case: Case, stored: Case) -> Case:
    """Earlier releases stored less of what a case's evidence must show. None of it changes what is run."""
    return replace(
        case,
        # They stored these two rounded or not at all. Both follow from settings and hardware, which are compared.
        working_set=stored.working_set,
        llc=stored.llc,
        uncached=case.uncached and stored.uncached,
        buffered=case.buffered and stored.buffered,
        random_reads=case.random_reads and stored.random_reads,
        unnamed_direct_files=case.unnamed_direct_files and stored.unnamed_direct_files,
    )


def _under_former_names(stored: dict[str, Platform], fresh: dict[str, Platform]) -> dict[str, Platform]:
    """A study's variant has a new name where the plain one no longer is its paper's set-up."""
    platforms = dict(fresh)
    for former in (name for name in stored if name not in fresh):
        for name in (name for name in platforms if name not in stored):
            before, now = ({"plan": {"platforms": {former: each.to_json()}}} for each in (stored[former], fresh[name]))
            if not _objections(before, now, is_earlier=True):
                platforms[former] = platforms.pop(name)
                break
    return platforms


def _objections(before: Json, now: Json, is_earlier: bool) -> list[str]:
    return [
        f"{place}: {change}"
        for place, change in differences("", before, now)
        if not re.match(_FREE_TO_CHANGE, place)
        and not (re.match(_MAY_BE_NEW, place) and change.startswith("was absent"))
        and not (is_earlier and method_one.was_revised(f"{place}: {change}"))
    ]


def differences(place: str, before: object, now: object) -> Iterator[tuple[str, str]]:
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
            yield from differences(f"{place}.{key}".lstrip("."), before.get(key), now.get(key))
    elif before != now:
        yield place, f"was {_shown(before)}, is {_shown(now)}"


def _is_table(value: object) -> TypeGuard[list[object]]:
    return isinstance(value, list) and any(isinstance(row, dict) for row in value)


def _shown(value: object) -> object:
    return "absent" if value is None else "present" if isinstance(value, dict) or _is_table(value) else value
