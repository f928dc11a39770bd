"""The readings of trials that start idle sandboxes, or save and restore one."""

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace

from isobench.parsers import Reading
from isobench.reading.campaigns.trial import Trial

PARTS_OF_A_START = ("vmm_time", "kernel_time", "init_time")
OF_EACH_FURTHER = ("start_time", "added_memory")
COUNT = "sandboxes"
OF_A_SNAPSHOT = ("save_time", "restore_time", "snapshot_size")
READ_BACK = "read_back_time"
HEADLINE = (*OF_EACH_FURTHER, COUNT, *OF_A_SNAPSHOT)
_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000)


def of_idle_sandboxes(trial: Trial) -> Iterator[Reading]:
    """Each one's figures in order, and for a curve, the median of those from one step to the next."""
    if not (idle := trial.line.idle) or not 0 < len(idle.seconds) == len(idle.memory):
        raise trial.lacks("idle")
    yield replace(trial.recorded(COUNT, len(idle.seconds), "count"), better="higher")
    figures: list[Sequence[float]] = [idle.seconds, idle.memory]
    for metric, values, unit in zip(OF_EACH_FURTHER, figures, ("s", "B"), strict=True):
        yield from (trial.recorded(metric, value, unit) for value in values)
        for earlier, step in zip((0, *_STEPS), _STEPS, strict=False):
            if step <= len(values):
                yield trial.recorded(f"{metric}_at_{step}", statistics.median(values[earlier:step]), unit)


def what_stopped_them(trial: Trial) -> dict[str, str]:
    return {"stopped_by": trial.line.idle.stopped_by} if trial.line.idle else {}


def of_a_snapshot(trial: Trial) -> Iterator[Reading]:
    if not (taken := trial.line.snapshot):
        raise trial.lacks("snapshot")
    for metric, value, unit in zip(OF_A_SNAPSHOT, (taken.save, taken.restore, taken.size), "ssB", strict=True):
        yield trial.recorded(metric, value, unit)
    if trial.case.snapshot:
        yield trial.recorded(READ_BACK, taken.read_back, "s")
