"""Making results outlast a power cut, on the node and on the controller."""

import os
from pathlib import Path


def sync(*paths: Path) -> None:
    for path in paths:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
