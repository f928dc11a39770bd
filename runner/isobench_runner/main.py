"""`python3 runner.pyz FOLDER DEADLINE`, started by `control`, which hands it the node's lock."""

import os
import sys
from pathlib import Path

from . import campaign
from .errors import stop_on_sigterm
from .files import read_json
from .peer import service
from .plan import Plan


def main() -> None:
    stop_on_sigterm()
    os.umask(0o022)
    folder = Path(sys.argv[1])
    plan = read_json(folder / "plan.json")
    if plan.get("kind") == "peering":
        service.serve(Plan.from_json(plan))
    else:
        campaign.run(Plan.from_json(plan), folder, float(sys.argv[2]))
