"""A file as a block device, for a runtime that bypasses the host's page cache only for those."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..errors import TrialFailed
from . import commands

_FAILURE = "cannot make a loop device; is the loop module there?"


@contextmanager
def direct(image: Path) -> Iterator[Path]:
    """Sectors of 4 KiB suit every disk below it."""
    options = ("--find", "--show", "--direct-io=on", "--sector-size=4096")
    device = Path(commands.run(_FAILURE, "losetup", *options, image).strip())
    with device.open("rb"):
        # While it is open, this only has the kernel remove it after its last user, even if the runner is killed.
        commands.run(_FAILURE, "losetup", "--detach", device)
        if Path(f"/sys/block/{device.name}/loop/dio").read_text().strip() != "1":
            raise TrialFailed("a loop device on the test disk cannot bypass the host's page cache")
        yield device
