"""Following a campaign from the controller, at the least cost to the node: no Python and no sudo there."""

import json
import shlex
import time
from collections.abc import Callable
from datetime import timedelta

from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.fetching import Remote, fetch_parcels
from isobench_control.execution.folder import NodeFolder

_POLL = 5  # seconds


def follow(remote: Remote, source: str, folder: NodeFolder, say: Callable[[str], None], patience: float) -> Json:
    """Fetches results until the runner ends, or is silent for `patience` seconds. Returns its last progress."""
    # Under the lock if it is free, since after a reboot a runner may start at any moment.
    look = "ls outbox; cat progress.json; echo"
    command = (
        f"cd {shlex.quote(source)} && {{ flock -s -w {_POLL} alive sh -c 'echo ended; {look}' || {{ {look}; }}; }}"
    )
    heard, told = time.monotonic(), None
    while True:
        try:
            lines = remote.shell(command).splitlines()
            fetch_parcels(remote, source, lines, folder)
            progress: Json = next((json.loads(line) for line in lines if line.startswith("{")), {})
            silence = _silence(progress, source, folder)
        except ConnectionError as error:
            silence = str(error)
        if silence:
            if time.monotonic() - heard > patience:
                return {"state": "silent", "notes": [silence]}
            time.sleep(_POLL)
            continue
        heard = time.monotonic()
        if "ended" in lines:
            return progress
        if (step := (progress.get("done"), progress.get("running"))) != told and "total" in progress:
            told = step
            say(describe(progress))


def _silence(progress: Json, source: str, folder: NodeFolder) -> str:
    if progress:
        return "It has not come back from a reboot." if progress["state"] == "rebooting" else ""
    if folder.plan().reset == "reboot":  # its disk may not be mounted yet
        return f"{source} is not there after a reboot."
    raise Refusal(f"{source} on the node is gone, or the login user may not read it.")


def describe(progress: Json) -> str:
    failed = f", {progress['failed']} failed" if progress["failed"] else ""
    left = timedelta(seconds=progress["seconds_left"])
    return f"{progress['done']}/{progress['total']} trials{failed}, about {left} left: {progress['running']}"
