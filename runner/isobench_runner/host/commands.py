"""Running one of the node's programs for a trial."""

from __future__ import annotations

import subprocess
from pathlib import Path

from ..errors import TrialFailed

# Of every program that the runner starts, on the node or in a sandbox.
ENVIRONMENT = {"PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", "LC_ALL": "C"}


def run(failure: str, *command: str | Path, stdin: str = "", patience: float | None = None) -> str:
    """Returns what the command printed."""
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, errors="replace", timeout=patience)
    except subprocess.TimeoutExpired:
        raise TrialFailed(f"{failure} it took over {patience:g} s") from None
    if done.returncode != 0:
        raise TrialFailed(f"{failure} {done.stderr[-300:].strip()}")
    return done.stdout
