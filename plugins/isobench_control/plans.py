"""The plan that a node runs, and whether a new one may carry on from an earlier one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from isobench_control.errors import Refusal
from isobench_control.provisioning import State
from isobench_control.settings import Settings
from isobench_control.variables import Json
from isobench_runner.plan import case_key

MOST_TRIALS = 1_000_000
_PATIENCE = 600  # seconds beyond three times a case's own duration
_FREE_TO_CHANGE = ("repetitions", "left_out", "profile", "campaign")


def make_plan(identity: Json, node: str, settings: Settings, state: State, cases: list[Json]) -> Json:
    if not cases:
        raise Refusal("The playbook declares no benchmark ahead of the campaign role.")
    for (benchmark, name), count in Counter((case["benchmark"], case["name"]) for case in cases).items():
        if count > 1:
            raise Refusal(f"{benchmark} declares the case {name} twice, so their trials could not be told apart.")
    if (trials := block_size(state.platforms, cases) * settings.campaign_repetitions) > MOST_TRIALS:
        raise Refusal(f"The campaign has {trials:,} trials; the limit is {MOST_TRIALS:,}. Split it.")
    return {
        "campaign": identity["name"],
        "id": identity["id"],
        "seed": identity["seed"],
        "node": node,
        "profile": settings.campaign_profile,
        "reset": settings.campaign_reset,
        "repetitions": settings.campaign_repetitions,
        "prefix": settings.testbed_prefix,
        "disk_dir": settings.testbed_disk_dir,
        "sandbox": state.sandbox,
        "images": state.images,
        "platforms": state.platforms,
        "left_out": state.left_out,
        **({"peer": state.peer} if state.peer else {}),
        "cases": [
            case | {"time_limit": settings.campaign_time_limit or 3 * case["duration"] + _PATIENCE} for case in cases
        ],
    }


def block_size(platforms: Json, cases: list[Json]) -> int:
    return sum(len(cases) - len(platform["unsupported"]) for platform in platforms.values())


def tryout_plan(settings: Settings, state: State, network: bool) -> Json:
    """One sandbox on each platform, which does nothing."""
    image = next(name for name in state.images if name.startswith("userland"))
    case: Json = {"benchmark": "tryout", "name": "true", "image": image, "command": ["true"], "prepare": []}
    case |= {"target": "disk", "files": {}, "network": network, "duration": 0}
    sandbox = {key: state.sandbox[key] for key in ("vcpus", "cpus", "memory", "guest_memory")}
    state = replace(state, sandbox=sandbox, peer=None)
    state = replace(state, platforms={name: each | {"unsupported": {}} for name, each in state.platforms.items()})
    plan = make_plan({"name": "tryout", "id": "tryout", "seed": 0}, "", settings, state, [case])
    return plan | {"repetitions": 1, "reset": "none", "cases": [case | {"time_limit": _PATIENCE}]}


def refuse_differences(name: str, before: Json, now: Json) -> None:
    """Both hold a node's `plan`, `lock` and `provenance`."""
    comparable = [
        side | {"plan": {key: value for key, value in side["plan"].items() if key not in _FREE_TO_CHANGE}}
        for side in (before, now)
    ]
    if found := list(_differences("", *comparable)):
        raise Refusal(
            f"Campaign {name} was begun with other settings, pins or hardware, and their results must not mix."
            " Repeat its command, or choose another campaign_name.\n" + "\n".join(found[:12])
        )


def _differences(place: str, before: object, now: object) -> Iterator[str]:
    if isinstance(before, list) and isinstance(now, list) and any(isinstance(item, dict) for item in before):
        before, now = ({case_key(case["benchmark"], case["name"]): case for case in side} for side in (before, now))
        if list(before) != list(now) and set(before) == set(now):
            yield f"{place}: the order differs"
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(f"{place}.{key}".lstrip("."), before.get(key), now.get(key))
    elif before != now:
        yield f"{place}: was {_shown(before)}, is {_shown(now)}"


def _shown(value: object) -> object:
    return "absent" if value is None else "present" if isinstance(value, dict) else value
