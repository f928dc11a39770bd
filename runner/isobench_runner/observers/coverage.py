"""The gcov kernel's counters over the work, and over as long a time with no sandbox, as lcov's tracefiles."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from isobench_model.plan import GCOV_IMAGE, Json

from ..errors import TrialFailed, raise_if_stopped
from ..host import mounts
from .scene import Scene

_SOURCE = "linux"  # where the kernel was built, and its notes are
# The source is gone, so there are no markers to read. A busy kernel's counters race, and so disagree a little.
_CAPTURE = (
    "lcov --quiet --capture --directory /linux --no-external --branch-coverage --no-markers --parallel $(nproc)"
    " --rc derive_function_end_line=0 --rc geninfo_unexecuted_blocks=1 --rc check_data_consistency=0"
    " --ignore-errors source,source,negative,negative,inconsistent,inconsistent,mismatch,mismatch"
    " --output-file /captured.info; gzip --no-name < /captured.info > /results/observer-{name}.info.gz"
)


@contextmanager
def counted(scene: Scene, name: str = "coverage") -> Iterator[Json]:
    root = scene.root_of(GCOV_IMAGE)
    seen: Json = {}
    if (root / "boot/kernel.release").read_text().strip() != os.uname().release:
        raise TrialFailed(f"the node runs {os.uname().release}, not this gcov kernel; add coverage_reboot=true")
    mounts.mount("debugfs", debugfs := scene.space.state / "debugfs", "debugfs")
    counters = debugfs / "gcov" / _SOURCE
    wanted = {
        folder: sorted((counters / folder).rglob("*.gcda")) for folder in scene.plan.observing.directories or [""]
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
    scene.run("lcov", _CAPTURE.format(name=name), root)


def count_idle(scene: Scene, seconds: float) -> Json:
    with scene.created(), counted(scene, "idle") as seen:
        end = time.monotonic() + seconds
        while (remaining := end - time.monotonic()) > 0:
            raise_if_stopped()
            time.sleep(min(remaining, 1))
    return seen
