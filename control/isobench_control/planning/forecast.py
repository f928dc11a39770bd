"""What a campaign will take: the disk space, which is checked, and the time, which is an estimate."""

import math
from collections import defaultdict
from collections.abc import Container, Mapping
from datetime import timedelta

from isobench.interface.studies import split_case
from isobench_control.artifacts.wanted import Wanted, WantedImage, WantedPackage
from isobench_control.config.repetitions import Repetitions
from isobench_control.planning import storage
from isobench_control.planning.timing.blocks import expected_blocks
from isobench_control.planning.timing.past import Past
from isobench_control.planning.timing.trials import Basis, Expected, expected_once, expected_trials
from isobench_model.plan import Case, Plan, Platform, Size

_MARGIN = 1 << 30
_IMAGE = 2 << 30  # unpacked, with its archive, a guest's disk and an engine's copy
_ANSIBLE, _ANSIBLE_FOR_A_PLATFORM = 3.5, 0.4  # seconds from the command to the first trial, and for the report
_BASES: dict[Basis, str] = {
    "trial": "the same trials",
    "case": "the same cases, run otherwise",
    "platform": "the platforms' starts",
    "nothing": "typical figures",
}


def block_size(platforms: dict[str, Platform], cases: list[Case]) -> int:
    """Counted without listing the trials, so that too large a campaign is refused at once."""
    return sum(len(cases) - len(platform.unsupported) for platform in platforms.values())


def instances(case: Case, usual_sandbox: Size) -> int:
    return 1 + len((case.sandbox or usual_sandbox).more_instances)


def disk_bytes(cases: list[Case], usual_sandbox: Size, platforms: dict[str, Platform], has_guests: bool) -> int:
    """Test files last for the campaign, and what a case writes as it likes for one trial."""
    kept: dict[tuple[object, ...], int] = {}
    passing = 0
    for case in cases:
        files, count = sum(case.files.values()), instances(case, usual_sandbox)
        if case.snapshot is not None:  # a VMM may write all of its guest's memory
            passing = max(passing, (case.sandbox or usual_sandbox).guest_memory if has_guests else case.snapshot)
        elif case.space:
            passing = max(passing, (files + case.space) * count)
        else:
            key = (case.target, *case.files.items())
            kept[key] = max(kept.get(key, 0), files * count)
    # Guests get the files again in a disk image, and once more for each other format or layer.
    options = {value for platform in platforms.values() for value in map(str, platform.options.values())}
    copies = 1 + has_guests + len(options & {"qcow2", "layered"})
    datasets = {case.dataset_key: case.space for case in cases if case.dataset and case.target == "disk"}
    needed = sum(datasets.values()) + sum(kept.values()) * copies + int(passing * (1.1 + ("qcow2" in options)))
    return needed + _MARGIN if needed else 0


def describe(
    plan: Plan,
    disk: int,
    wanted: list[Wanted],
    past: Past | None = None,
    provisioning: float = 0,
    done: Mapping[tuple[str, str], int] | None = None,
    repetitions: Repetitions | None = None,
    nodes: int = 1,
    unread: Container[str] = (),
) -> str:
    """`provisioning` is in seconds. A campaign that is resumed has `done` trials, by platform and `Case.key`.

    So many `nodes` share the campaign's blocks. No claim reads the cases whose keys are `unread`.
    """
    past, done, asked = past or Past(), done or {}, repetitions or Repetitions.fixed(plan.repetitions)
    expected, blocks = expected_trials(plan, past), expected_blocks(plan, past, asked, unread)
    due = {kind: max(_share(blocks[kind[1]], nodes) - done.get(kind, 0), 0) for kind in expected}
    by_case: dict[str, float] = defaultdict(float)
    by_basis: dict[Basis, float] = defaultdict(float)
    for (platform, key), each in expected.items():
        by_case[key] += each.seconds * due[platform, key]
        by_basis[each.basis] += each.seconds * due[platform, key]
    lines = []
    for case in plan.cases:
        unable = ", ".join(name for name, each in plan.platforms.items() if each.unsupported.get(case.key))
        lines.append(f"  {_time(by_case[case.key]):>9}  {case.key}" + (f" (not on {unable})" if unable else ""))
    left_out = plan.study.left_out if plan.study else {}
    reasons = dict.fromkeys((split_case(name)[0], why) for name, why in left_out.items())
    lines += [f"  Not measured: {experiment}. {why}" for experiment, why in reasons]
    files = [each for each in wanted if not isinstance(each, WantedPackage)]
    space = sum(_IMAGE if isinstance(each, WantedImage) else storage.install_bytes([each]) for each in files)
    images = (
        f", and about {math.ceil(space / 2**30)} GiB for {len(files)} image(s) and release file(s)" if files else ""
    )
    parts = {
        "trials": sum(by_case.values()),
        "test data and imports": expected_once(plan, past) if any(due.values()) else 0,
        "provisioning": provisioning,
        "Ansible and the report": _ANSIBLE + _ANSIBLE_FOR_A_PLATFORM * len(plan.platforms),
    }
    shown = ", ".join(f"{name} {_time(seconds)}" for name, seconds in parts.items() if round(seconds))
    counts = dict.fromkeys((asked.least, asked.most))
    trials = " to ".join(f"{len(expected) * count:,}" for count in counts)
    left = f", of which {sum(due.values()):,.0f} are still to run" if done else ""
    left += f", shared among {nodes} nodes" * (nodes > 1)
    block = sum(each.seconds for each in expected.values())
    least, usual = (_time(block * _share(count, nodes)) for count in (asked.least, asked.usual))
    stopping = f"    Cases stop on their own. The trials take {least} if all do at once, and {usual} if none does."
    return "\n".join(
        [
            f"{trials} trials in {' to '.join(map(str, counts))} block(s) on {', '.join(plan.platforms)}{left}",
            *lines,
            f"  Disk space: {disk / 2**30:.1f} GiB in {plan.disk_dir}{images}",
            f"  Estimated time: {_time(sum(parts.values()))}",
            f"    Of that: {shown}",
            f"    {_basis(past, by_basis)}",
            *([stopping] if asked.least < asked.usual else []),
            *_unknown(plan, expected),
        ]
    )


def _share(blocks: float, nodes: int) -> float:
    return blocks if nodes == 1 else math.ceil(blocks / nodes)


def _basis(past: Past, seconds: Mapping[Basis, float]) -> str:
    whole = sum(seconds.values())
    if whole == seconds.get("nothing", 0):
        return "It rests on the declared durations and on typical figures, as this node has timed nothing like it."
    shares = (f"{seconds[basis] / whole:.0%} on {words}" for basis, words in _BASES.items() if seconds.get(basis))
    return f"It rests on {past.campaigns} earlier campaign(s) of this node: {', '.join(shares)}."


def _unknown(plan: Plan, expected: Mapping[tuple[str, str], Expected]) -> list[str]:
    untimed = {key for (_, key), each in expected.items() if each.basis in ("platform", "nothing")}
    cases = (case for case in plan.cases if case.key in untimed and not (case.duration or case.starts))
    names = ", ".join(dict.fromkeys(case.benchmark for case in cases if case.command))
    return [f"    It leaves out the commands of {names}, which declare no duration and have not been timed."] * bool(
        names
    )


def _time(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))
