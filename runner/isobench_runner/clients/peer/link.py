"""The connection between a node and its peer. It lies in namespaces, so neither listens on an address of its own."""

from __future__ import annotations

import json
import select
import socket
import time
from pathlib import Path

from isobench_model.codec import Json
from isobench_model.plan import USUAL_MTU, Peer

from ...errors import TrialFailed, raise_if_stopped
from ...host import namespaces
from ...sandbox.console import WATCH_INTERVAL, Watch
from ...sandbox.network import plug_in

PORT = 4700  # a connection to it is a turn, and lasts one trial
PRESENCE_PORT = 4701  # a connection to it only keeps the service from ending
_LONGEST_MESSAGE = 1 << 20
_SILENCE = 60  # seconds after which the other machine counts as gone


def addresses(peer: Peer) -> tuple[str, str]:
    """The node's and the peer's."""
    return f"198.19.{peer.seat // 250}.{peer.seat % 250 + 3}", f"198.18.{peer.lane}.4"


def node_plan(folder: Path, seat: int | str) -> Path:
    """Where the peer keeps its copy of a node's plan."""
    return folder / f"node-{seat}.json"


def own_namespace(folder: Path, peer: Peer, address: str) -> Path:
    namespace = namespaces.make(folder / "link.net")
    plug_in(namespace, peer.interface, USUAL_MTU)
    namespaces.ip(namespace, *namespaces.addressed("eth0", address, prefix=15))
    return namespace


class Link:
    """Messages are JSON, after their length. A file follows the message that gives its size."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        connection.settimeout(_SILENCE)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for option in (socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL):
            connection.setsockopt(socket.IPPROTO_TCP, option, _SILENCE // 4)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _SILENCE * 1000)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, message: Json) -> None:
        text = json.dumps(message).encode()
        self.connection.sendall(len(text).to_bytes(4, "big") + text)

    def has_news(self, seconds: float = 0) -> bool:
        return bool(select.select([self.connection], [], [], seconds)[0])

    def receive(self, watch: Watch = raise_if_stopped) -> Json:
        while not self.has_news(WATCH_INTERVAL):
            watch()
        if (size := int.from_bytes(self._read(4), "big")) > _LONGEST_MESSAGE:
            raise ConnectionError("what answers is no isobench")
        return dict(json.loads(self._read(size)))

    def send_file(self, path: Path) -> None:
        self.send({"file": path.name, "size": path.stat().st_size})
        with path.open("rb") as file:
            self.connection.sendfile(file)

    def receive_file(self, path: Path, size: int) -> None:
        with path.open("wb") as file:
            while file.tell() < size:
                file.write(self._read(min(size - file.tell(), 65536)))

    def _read(self, size: int) -> bytes:
        read = b""
        while len(read) < size:
            if not (chunk := self.connection.recv(size - len(read))):
                raise ConnectionError("the other machine closed the connection")
            read += chunk
        return read


def dial(namespace: Path, peer: Peer, port: int) -> Link:
    give_up = time.monotonic() + _SILENCE
    while True:
        try:
            with namespaces.inside(namespace):
                return Link(socket.create_connection((addresses(peer)[1], port), WATCH_INTERVAL))
        except OSError as error:
            raise_if_stopped()
            if time.monotonic() > give_up:
                raise TrialFailed(
                    f"the peer does not answer on {peer.interface} ({error}). Both machines' testbed_interface must be"
                    " up, on one LAN that passes frames from further MAC addresses"
                ) from error
            time.sleep(0.05)
