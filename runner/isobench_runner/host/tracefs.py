"""The kernel's tracing filesystem, which the node need not have mounted. Only for a private mount namespace."""

from __future__ import annotations

import contextlib
from pathlib import Path

from . import mounts

FOLDER = Path("/sys/kernel/tracing")


def mounted() -> Path:
    if not (FOLDER / "events").exists():
        mounts.mount("tracefs", FOLDER, "tracefs")
    return FOLDER


def remove_instance(name: str) -> None:
    """That of a tracer that was killed would go on slowing the node."""
    with contextlib.suppress(FileNotFoundError):
        (mounted() / "instances" / name).rmdir()
