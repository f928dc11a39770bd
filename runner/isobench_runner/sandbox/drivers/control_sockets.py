"""The two ways in which a VMM takes requests on a Unix socket: HTTP, and QEMU's QMP."""

from __future__ import annotations

import http.client
import json
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from isobench_model.codec import Json

from ...errors import TrialFailed
from ..console import Watch

_RETRY = 0.0002  # seconds; it adds to the time of a restore


class Qmp:
    def __init__(self, connection: socket.socket) -> None:
        self._connection, self._lines = connection, connection.makefile("rb")
        self._events: list[Json] = []
        version = self._next()["QMP"]["version"]["qemu"]
        self.version = version["major"], version["minor"]
        self.execute("qmp_capabilities")

    def execute(self, command: str, arguments: Json | None = None) -> None:
        self._connection.sendall(json.dumps({"execute": command, "arguments": arguments or {}}).encode())
        while "event" in (answer := self._next()):
            self._events.append(answer)
        if "error" in answer:
            raise TrialFailed(f"QEMU refused {command}: {answer['error']['desc']}")

    def migrate(self, command: str, uri: str) -> None:
        """Returns when it is complete."""
        self.execute("migrate-set-capabilities", {"capabilities": [{"capability": "events", "state": True}]})
        self.execute(command, {"uri": uri})
        while True:
            event = self._events.pop(0) if self._events else self._next()
            status = event["data"]["status"] if event["event"] == "MIGRATION" else ""
            if status == "completed":
                return
            if status in ("failed", "cancelled"):
                raise TrialFailed(f"QEMU's {command} {status}")

    def _next(self) -> Json:
        if not (line := self._lines.readline()):
            raise TrialFailed("QEMU closed its control socket")
        return dict(json.loads(line))


@contextmanager
def qmp(path: Path, patience: float, watch: Watch = lambda: None) -> Iterator[Qmp]:
    with _connected(path, patience, watch) as connection:
        yield Qmp(connection)
        connection.shutdown(socket.SHUT_RDWR)


@contextmanager
def http_api(path: Path, patience: float, watch: Watch = lambda: None) -> Iterator[Callable[[str, Json], None]]:
    """Gives a function that takes a request such as `PUT /vm`, and its body."""
    client = http.client.HTTPConnection("localhost")
    client.auto_open = 0  # it would otherwise try TCP

    def send(request: str, body: Json) -> None:
        method, place = request.split()
        try:
            client.request(method, place, json.dumps(body).encode() if body else None)
            answer = client.getresponse()
            text = answer.read().decode(errors="replace")
        except http.client.HTTPException as error:
            raise TrialFailed(f"the VMM did not answer {request}: {error!r}") from None
        if answer.status >= http.HTTPStatus.MULTIPLE_CHOICES:
            raise TrialFailed(f"the VMM refused {request}: {text[:300]}")

    with _connected(path, patience, watch) as client.sock:
        yield send


@contextmanager
def _connected(path: Path, patience: float, watch: Watch) -> Iterator[socket.socket]:
    give_up = time.monotonic() + patience
    with socket.socket(socket.AF_UNIX) as connection:
        while connection.connect_ex(str(path)):
            watch()
            if time.monotonic() > give_up:
                raise TrialFailed(f"the VMM did not open its control socket within the time limit of {patience:g} s")
            time.sleep(_RETRY)
        connection.settimeout(patience)
        try:
            yield connection
        except TimeoutError:
            raise TrialFailed(f"the VMM did not answer within the time limit of {patience:g} s") from None
