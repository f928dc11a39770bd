"""The gcov kernel's counters over the work, and over as long a time with no sandbox, as lcov's tracefiles."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from isobench_model.codec import Json
from isobench_model.plan import GCOV_IMAGE

from ..errors import TrialFailed, raise_if_stopped
from ..host import mounts
from .base import Observer
from .observation import Observation

_SOURCE = "linux"  # where the kernel was built, and its notes are
# The source is gone, so there are no markers to read. A busy kernel's counters race, and so disagree a little.
_CAPTURE = (
    "lcov --quiet --capture --directory /linux --no-external --branch-coverage --no-markers --parallel $(nproc)"
    " --rc derive_function_end_line=0 --rc geninfo_unexecuted_blocks=1 --rc check_data_consistency=0"
    " --ignore-errors source,source,negative,negative,inconsistent,inconsistent,mismatch,mismatch"
    " --output-file /captured.info; gzip --no-name < /captured.info > /results/observer-{name}.info.gz"
)


@contextmanager
def _counted(observation: Observation, name: str = "coverage") -> Iterator[Json]:
    root = observation.root_of(GCOV_IMAGE)
    seen: Json = {}
    if (root / "boot/kernel.release").read_text().strip() != os.uname().release:
        raise TrialFailed(f"the node runs {os.uname().release}, not this gcov kernel; add coverage_reboot=true")
    mounts.mount("debugfs", debugfs := observation.space.state / "debugfs", "debugfs")
    counters = debugfs / "gcov" / _SOURCE
    wanted = {
        folder: sorted((counters / folder).rglob("*.gcda")) for folder in observation.plan.observing.directories or [""]
    }
    if empty := [folder for folder, files in wanted.items() if not files]:
        raise TrialFailed(f"the gcov kernel has no code in {empty[0]}/; check coverage_directories")
    (debugfs / "gcov/reset").write_text("1")
    began = time.monotonic()
    yield seen
    seen["seconds"] = round(time.monotonic() - began, 6)
    # Reading counts too, and in the idle time alike. It goes to memory first, to reach no filesystem's code.
    copies = {path.relative_to(counters): path.read_bytes() for files in wanted.values() for path in files}
    for place, content in copies.items():
        (root / _SOURCE / place).write_bytes(content)
    observation.run("lcov", _CAPTURE.format(name=name), root)


def _count_idle(observation: Observation, observed: dict[str, Json]) -> None:
    with observation.created(), _counted(observation, "idle") as seen:
        end = time.monotonic() + observed["coverage"]["seconds"]
        while (remaining := end - time.monotonic()) > 0:
            raise_if_stopped()
            time.sleep(min(remaining, 1))
    observed["idle"] = seen


OBSERVER = Observer(watch=_counted, order=30, afterwards=_count_idle, follows_a_start=True, slow_to_stop=True)
