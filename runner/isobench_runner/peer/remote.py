"""The node's side: a far end whose every step the peer takes."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..cgroups import Cgroup
from ..console import Watch
from ..errors import TrialFailed, raise_if_stopped
from ..namespaces import addressed, ip
from ..network import Lane, Network, plug_in
from ..plan import Case, Json, Plan, case_key, peering_id
from . import link

_OUTPUT = re.compile(r"(stdout|stderr|client-log)(\.\d+)?")


class PeerLine:
    """Kept for the whole campaign, since the peer's service ends when no node has held it for a while."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        assert plan.peer
        self.peer, self._id, self._folder = plan.peer, peering_id(plan.id, plan.node), folder
        self._namespace: Path | None = None
        self._link: link.Link | None = None

    @contextlib.contextmanager
    def used(self) -> Iterator[link.Link]:
        """Dials again after a break, so that one costs a single trial."""
        try:
            if not self._link:
                self._namespace = self._namespace or link.own_namespace(
                    self._folder, self.peer, link.addresses(self.peer)[0]
                )
                self._link = link.dial(self._namespace, self.peer)
                self._link.send({"campaign": self._id})
            yield self._link
        except OSError as error:
            self.close()
            raise TrialFailed(f"the connection to the peer broke: {error}") from error

    def close(self) -> None:
        if self._link:
            self._link.connection.close()
        self._link = None

    @property
    def connected(self) -> bool:
        return self._link is not None


class RemoteEnd:
    """Has the methods of `FarEnd`."""

    def __init__(self, line: PeerLine, case: Case, results: Path) -> None:
        self._line, self._case, self._results, self._connected = line, case, results, 0
        self.wire = f"a peer on {line.peer.interface}"
        self.cgroups: list[Cgroup] = []
        self._ask("begin", case_key(case.benchmark, case.name))

    def connect(self, folder: Path) -> Network:
        network = Network(folder, Lane.numbered(self._line.peer.lane + self._connected), self._case.mtu)
        self._connected += 1
        plug_in(network.node, self._line.peer.interface, network.mtu)
        ip(network.node, *addressed("eth0", network.lane.node))
        network.probe = network.lane.peer, self._ask("plug_in")
        return network

    def caller(self, index: int) -> tuple[str, int]:
        source, segment = self._ask("caller", index)
        return source, segment

    def listens(self, index: int, address: str, port: int) -> bool:
        return bool(self._ask("listens", index, address, port))

    def load(self, addresses: list[dict[str, str]], watch: Watch) -> None:
        self._ask("load", addresses, watch=watch)

    def measure(self, watch: Watch) -> Json:
        return dict(self._ask("measure", watch=watch), on_peer=True)

    def check(self) -> None:
        self._ask("check")

    def close(self) -> None:
        """Also breaks off a step that the peer is still taking."""
        if not self._line.connected:
            return
        with self._line.used() as peer:
            peer.send({"step": "close", "arguments": []})
            while "closed" not in (message := peer.receive(lambda: None)):
                if _OUTPUT.fullmatch(message.get("file", "")):
                    peer.receive_file(self._results / message["file"], message["size"])

    def _ask(self, step: str, *arguments: object, watch: Watch = raise_if_stopped) -> Any:
        with self._line.used() as peer:
            peer.send({"step": step, "arguments": arguments})
            answer = peer.receive(watch)
        if "failure" in answer:
            raise TrialFailed(f"on the peer, {answer['failure']}")
        return answer["value"]
