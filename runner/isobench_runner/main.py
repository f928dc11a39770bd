"""`python3 runner.pyz run FOLDER END`, started by `control`, which hands it the node's lock.

`resume PREFIX` does that again after a reboot, and `release PREFIX` cleans up after a runner that was killed.
"""

import os
import subprocess
import sys
from pathlib import Path

from isobench_model.plan import Plan

from .errors import stop_on_sigterm
from .host import workspace
from .host.files import read_json
from .trials.campaign import Campaign


def main() -> None:
    stop_on_sigterm()
    os.umask(0o022)
    action, folder = sys.argv[1], Path(sys.argv[2])
    if action == "resume":
        from .trials import control  # a runner has no use for its imports' memory

        control.resume(folder, Path(sys.argv[0]))
    elif action == "release":
        print(*workspace.release(folder), sep="\n")
    else:
        _run(folder, float(sys.argv[3]))


def _run(folder: Path, end: float) -> None:
    plan = Plan.from_json(read_json(folder / "plan.json"))
    # It shares the node's lock, and cleans up if its input ends with no line.
    release = [sys.executable, "-IS", sys.argv[0], "release", plan.prefix]
    watchdog = subprocess.Popen(
        ["/bin/sh", "-c", 'read -r _ || exec "$@"', "sh", *release],
        stdin=subprocess.PIPE,
        close_fds=False,
        start_new_session=True,
    )
    if plan.kind == "peering":
        from .clients.peer import service

        service.serve(plan, folder)
    else:
        Campaign(plan, folder, end).run()
    watchdog.communicate(b"\n")
