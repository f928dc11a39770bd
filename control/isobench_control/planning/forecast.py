"""What a campaign will take: the disk space, which is checked, and the time, which is only a guess."""

import math
from datetime import timedelta

from isobench.interface.studies import split_case
from isobench_control.artifacts.wanted import Wanted, WantedImage, WantedPackage
from isobench_control.planning import storage
from isobench_model.plan import GUESSED_REBOOT, Case, Plan, Platform, Size

_MARGIN = 1 << 30
_IMAGE = 2 << 30  # unpacked, with its archive, a guest's disk and an engine's copy
_LAUNCH, _EMULATED_LAUNCH = 2, 12  # seconds around a command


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
    needed = sum(kept.values()) * copies + int(passing * (1.1 + ("qcow2" in options)))
    return needed + _MARGIN if needed else 0


def describe(plan: Plan, disk: int, wanted: list[Wanted]) -> str:
    lines, seconds, trials = [], 0.0, 0
    for case in plan.cases:
        able = [each for each in plan.platforms.values() if case.key not in each.unsupported]
        launches = 1 + case.starts + case.fresh
        duration = case.duration * (2 if "coverage" in case.observers else 1)  # as long again, idle
        duration += max(case.warmup.seconds, case.warmup.runs * case.duration) if case.warmup else 0
        block = sum(duration + launches * _launch_seconds(platform) for platform in able)
        block += len(able) * GUESSED_REBOOT * (plan.reset == "reboot")
        seconds, trials = seconds + block * plan.repetitions, trials + len(able) * plan.repetitions
        unable = ", ".join(name for name, each in plan.platforms.items() if each.unsupported.get(case.key))
        lines.append(f"  {_time(block * plan.repetitions):>9}  {case.key}" + (f" (not on {unable})" if unable else ""))
    left_out = plan.study.left_out if plan.study else {}
    reasons = dict.fromkeys((split_case(name)[0], why) for name, why in left_out.items())
    lines += [f"  Not measured: {experiment}. {why}" for experiment, why in reasons]
    files = [each for each in wanted if not isinstance(each, WantedPackage)]
    space = sum(_IMAGE if isinstance(each, WantedImage) else storage.install_bytes([each]) for each in files)
    images = (
        f", and about {math.ceil(space / 2**30)} GiB for {len(files)} image(s) and release file(s)" if files else ""
    )
    return "\n".join(
        [
            f"{trials:,} trials in {plan.repetitions} block(s) on {', '.join(plan.platforms)}",
            *lines,
            f"  Disk space: {disk / 2**30:.1f} GiB in {plan.disk_dir}{images}",
            f"  Estimated time: {_time(seconds)}, without provisioning",
        ]
    )


def _launch_seconds(platform: Platform) -> int:
    return _EMULATED_LAUNCH if platform.emulated else _LAUNCH


def _time(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))
