"""Running one of the node's programs for a trial."""

from __future__ import annotations

import subprocess
from pathlib import Path

from ..errors import TrialFailed


def run(failure: str, *command: str | Path, stdin: str = "") -> None:
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        raise TrialFailed(f"{failure} {done.stderr[-300:].strip()}")
