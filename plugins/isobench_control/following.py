"""Following a campaign from the controller, at the least cost to the node: no Python and no sudo there."""

import json
import re
import shlex
import tempfile
import time
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from typing import Protocol

from isobench_control.errors import Refusal
from isobench_control.folder import NodeFolder
from isobench_control.variables import Json

_POLL = 5  # seconds
_PATIENCE = 600  # seconds without an answer


class Remote(Protocol):
    def shell(self, command: str) -> str:
        """Raises ConnectionError when the node does not answer."""

    def fetch(self, source: str, destination: Path) -> None: ...


def follow(remote: Remote, source: str, folder: NodeFolder, say: Callable[[str], None]) -> Json:
    """Fetches results until the runner ends. Returns its last progress."""
    command = (
        f"cd {shlex.quote(source)} && {{ flock -s -w {_POLL} alive echo ended; ls outbox; cat progress.json; echo; }}"
    )
    answered, told = time.monotonic(), None
    while True:
        try:
            lines = remote.shell(command).splitlines()
            fetch_parcels(remote, source, lines, folder)
        except ConnectionError as error:
            if time.monotonic() - answered > _PATIENCE:
                raise Refusal(f"The node stopped answering; it may well carry on. {error}") from error
            time.sleep(_POLL)
            continue
        answered = time.monotonic()
        progress: Json | None = next((json.loads(line) for line in lines if line.startswith("{")), None)
        if progress is None:
            raise Refusal(f"{source} on the node is gone, or the login user may not read it.")
        if "ended" in lines:
            return progress
        if (step := (progress.get("done"), progress.get("running"))) != told and "total" in progress:
            told = step
            say(describe(progress))


def fetch_parcels(remote: Remote, source: str, names: list[str], folder: NodeFolder) -> None:
    for parcel in sorted(name for name in names if re.fullmatch(r"\d+-\d+\.tar", name)):
        if folder.lacks(parcel):
            with tempfile.TemporaryDirectory() as scratch:
                remote.fetch(f"{source}/outbox/{parcel}", Path(scratch, parcel))
                folder.unpack(parcel, Path(scratch, parcel))


def describe(progress: Json) -> str:
    failed = f", {progress['failed']} failed" if progress["failed"] else ""
    left = timedelta(seconds=progress["seconds_left"])
    return f"{progress['done']}/{progress['total']} trials{failed}, about {left} left: {progress['running']}"
