"""The node's Docker, through its API on its own socket. No client is used, since one may be set to another host."""

from __future__ import annotations

import contextlib
import http.client
import json
import os
import shutil
import socket
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ...isobench_runner.sandbox.job import AGENT
from ..programs import Json, NodeError
from .base import PATIENCE, Daemon, output_of
from .image import LABEL, Image
from .process import Process

_SOCKET, _CONFIG = "/run/docker.sock", "/etc/docker/daemon.json"
_NOBODY = 65534
_LABELLED = "filters=" + quote(json.dumps({"label": [LABEL]}))


class Docker(Daemon):
    program, package = "dockerd", "docker.io"

    @classmethod
    def processes(cls) -> list[Process]:
        if not super().processes():
            _ask_systemd_for_it()
        return super().processes()

    def read_configuration(self) -> None:
        self.files = [file := self.process.folder / (self.process.option("config-file") or _CONFIG)]
        # With the running daemon's flags, since it refuses a file that sets what one of them does.
        command = [self.path, *self.process.arguments]
        try:
            output_of(*command, "--validate", cwd=self.process.folder)
        except NodeError as error:
            if "unknown flag: --validate" not in str(error):
                raise
            _validate_before_23(command, file)
        self._config: Json = json.loads((file.read_bytes().strip() if file.exists() else b"") or b"{}") or {}
        added = (each.partition("=") for each in self.process.options("add-runtime"))
        self._runtimes = {name: {"path": path} for name, _, path in added} | (self._config.get("runtimes") or {})

    def describe(self) -> str:
        hosts = self.process.options("H", "host") or self._config.get("hosts") or ["unix://"]
        local = [each.removeprefix("unix://") or _SOCKET for each in hosts if each.startswith("unix://")]
        if not (sockets := local + [_SOCKET for each in hosts if each.startswith("fd://")]):
            raise NodeError(f"It listens only on {', '.join(hosts)}, and isobench uses nothing but a local socket")
        self._socket = str(self.process.folder / sockets[0])
        self._info = self._ask("GET", "/info")
        return (
            f"Docker {self._info['ServerVersion']} answers on {self._socket}, with the storage driver"
            f" {self._info['Driver']} and the cgroup driver {self._info['CgroupDriver']}."
        )

    def runtimes(self) -> dict[str, str]:
        names = [self._config.get("default-runtime") or self._info["DefaultRuntime"], *self._runtimes]
        setups = {name: self._runtimes.get(name) or {} for name in names}
        return {name: setup.get("path") or setup.get("runtimeType") or name for name, setup in setups.items()}

    def load(self, image: Image) -> None:
        with self._response("POST", "/images/load?quiet=1", image.archive.read_bytes(), "x-tar") as response:
            if errors := [each["error"] for each in map(json.loads, response) if "error" in each]:
                raise NodeError(errors[0])

    def run(self, image: Image, runtime: str) -> str:
        # The running daemon would take the program and the log driver that the file named when it started.
        program = (self._runtimes.get(runtime) or {}).get("path")
        if (
            program
            and self.process.has_not_read(self.files)
            and not shutil.which(program, path=self.process.search_path)
        ):
            raise NodeError(f"{self.files[0]} names {program}, which is no program on the node")
        logging = {"Type": self._config.get("log-driver"), "Config": self._config.get("log-opts")}
        wanted = {"Image": image.reference, "Cmd": AGENT, "HostConfig": {"Runtime": runtime, "LogConfig": logging}}
        container = "/containers/" + self._ask("POST", "/containers/create", json.dumps(wanted).encode())["Id"]
        # Not from its log, which the node's log driver need not keep.
        with self._response("POST", f"{container}/attach?stream=1&stdout=1&stderr=1") as output:
            self._ask("POST", f"{container}/start")
            printed = output.read().decode(errors="replace")
        if status := self._ask("POST", f"{container}/wait")["StatusCode"]:
            raise NodeError(f"It exited with status {status}: {''.join(filter(str.isprintable, printed))[-300:]}")
        return printed

    def clean(self) -> None:
        for container in self._ask("GET", f"/containers/json?all=1&{_LABELLED}"):
            self._ask("DELETE", f"/containers/{container['Id']}?force=1")
        for image in self._ask("GET", f"/images/json?{_LABELLED}"):
            self._ask("DELETE", f"/images/{image['Id']}")

    def _ask(self, method: str, path: str, body: bytes | None = None) -> Any:
        with self._response(method, path, body) as response:
            return json.loads(response.read() or "null")

    @contextlib.contextmanager
    def _response(
        self, method: str, path: str, body: bytes | None = None, kind: str = "json"
    ) -> Iterator[http.client.HTTPResponse]:
        """A path without a version is served in the daemon's own."""
        try:
            with _connected(self._socket) as connection:
                connection.request(method, path, body, {"Content-Type": f"application/{kind}"})
                with connection.getresponse() as response:
                    if response.status >= 400:
                        raise NodeError(json.loads(response.read())["message"])
                    yield response
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise NodeError(f"Docker gave no answer on {self._socket}: {error}") from None


@contextlib.contextmanager
def _connected(path: str) -> Iterator[http.client.HTTPConnection]:
    with contextlib.closing(http.client.HTTPConnection("docker")) as connection:
        connection.sock = socket.socket(socket.AF_UNIX)
        connection.sock.settimeout(PATIENCE)
        connection.sock.connect(path)
        yield connection


def _ask_systemd_for_it() -> None:
    """With docker.socket, an image may leave the daemon's start to the first request."""
    with contextlib.suppress(OSError, http.client.HTTPException), _connected(_SOCKET) as connection:
        listener, *_ = struct.unpack("3i", connection.sock.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
        if listener == 1:  # anything else may lead to another host
            connection.request("GET", "/_ping")
            connection.getresponse()


def _validate_before_23(command: list[str], file: Path) -> None:
    """Such a dockerd reads its configuration, and then stops, before it has made anything, unless it is root."""
    with tempfile.NamedTemporaryFile() as copy:
        Path(copy.name).write_bytes(file.read_bytes() if file.exists() else b"{}")
        os.chown(copy.name, _NOBODY, _NOBODY)
        try:
            output_of(*command, f"--config-file={copy.name}", user=_NOBODY, group=_NOBODY, extra_groups=[], cwd="/")
        except NodeError as error:
            if "needs to be started with root" not in str(error):
                raise NodeError(str(error).replace(copy.name, str(file))) from None
