"""`python3 runner.pyz FOLDER DEADLINE`, started by `control`, which hands it the node's lock."""

import os
import sys
from pathlib import Path

from . import campaign
from .errors import stop_on_sigterm


def main() -> None:
    stop_on_sigterm()
    os.umask(0o022)
    campaign.run(Path(sys.argv[1]), float(sys.argv[2]))
