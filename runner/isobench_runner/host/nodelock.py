"""One campaign at a time on a node. `flock` gives exclusivity and liveness: it ends with the runner that holds it."""

from __future__ import annotations

import fcntl
import json
import time
from pathlib import Path
from typing import IO

from isobench_model.holder import Holder

from ..errors import Refused

_LOCK = Path("/run/isobench.lock")


def acquire(patience: float = 0) -> IO[str]:
    lock, give_up = _LOCK.open("a"), time.monotonic() + patience
    while True:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() >= give_up:
                lock.close()
                raise Refused((holder() or Holder()).busy_message()) from None
            time.sleep(0.05)
        else:
            lock.truncate(0)
            return lock


def sign(lock: IO[str], owner: Holder) -> None:
    lock.write(json.dumps(owner.to_json()))
    lock.flush()


def holder() -> Holder | None:
    """Who holds the node, if anyone."""
    if not _LOCK.exists():
        return None
    with _LOCK.open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return Holder.from_json(json.loads(lock.read() or "{}"))
    return None
