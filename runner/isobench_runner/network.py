"""A trial's network, wholly in namespaces of its own, so that the node's firewall and routes play no part.

    peer, 198.18.0.2 --veth-- node, 198.18.0.1 --bridge, 198.19.0.1-- sandbox, 198.19.0.2

The sandbox is launched in `node`, which stands in for the host's network.
"""

from __future__ import annotations

import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import libc, mounts
from .errors import TrialFailed

PEER, NODE, GATEWAY, SANDBOX = "198.18.0.2", "198.18.0.1", "198.19.0.1", "198.19.0.2"
_BRIDGE, TAP, GUEST_MAC = "br0", "tap0", "02:00:c6:13:00:02"
_CLONE_NEWNET = 0x40000000
_OWN = Path("/proc/self/ns/net")


class Network:
    def __init__(self, folder: Path) -> None:
        self._folder, self._source = folder, NODE
        self._node, peer = self._namespace("node"), self._namespace("peer")
        _ip(self._node, f"link add eth0 type veth peer name eth0 netns {peer}", *_address("eth0", NODE))
        _ip(peer, *_address("eth0", PEER), f"route add default via {NODE}")
        with _inside(peer):
            self._listener = socket.create_server((PEER, 0))
        self._listener.setblocking(False)

    def close(self) -> None:
        self._listener.close()

    @property
    def probe(self) -> tuple[str, int]:
        """Where the sandbox has to call the peer."""
        return PEER, self._listener.getsockname()[1]

    def prove(self) -> str:
        """Once the sandbox has called: the address that the peer saw tells which way it came."""
        connection, (source, _) = self._listener.accept()
        connection.close()
        if source != self._source:
            raise TrialFailed(f"the peer saw the sandbox as {source}, not {self._source}, so it took another path")
        return f"The peer saw the sandbox as {source}."

    def in_node(self, command: list[str]) -> list[str]:
        return entering(self._node, command)

    def _bridge(self) -> None:
        self._source = SANDBOX
        _ip(self._node, f"link add {_BRIDGE} type bridge", *_address(_BRIDGE, GATEWAY))
        with _inside(self._node):
            Path("/proc/sys/net/ipv4/ip_forward").write_text("1")

    def veth(self) -> Path:
        """A namespace on the bridge, for a container to join."""
        self._bridge()
        sandbox = self._namespace("sandbox")
        _ip(self._node, f"link add veth0 up master {_BRIDGE} type veth peer name eth0 netns {sandbox}")
        _ip(sandbox, *_address("eth0", SANDBOX), f"route add default via {GATEWAY}")
        return sandbox

    def tap(self, user: int) -> None:
        self._bridge()
        _ip(self._node, f"tuntap add {TAP} mode tap user {user}", f"link set {TAP} master {_BRIDGE} up")

    def _namespace(self, name: str) -> Path:
        """It lasts as long as the runner's mount of it, which the workspace removes."""
        handle = self._folder / f"{name}.net"
        with _inside(None):
            mounts.bind(_OWN, handle)
        _ip(handle, "link set lo up")
        return handle


def entering(namespace: Path, command: list[str]) -> list[str]:
    return ["nsenter", f"--net={namespace}", *command]


def _address(device: str, address: str) -> tuple[str, str]:
    return f"address add {address}/24 dev {device}", f"link set {device} up"


def _ip(namespace: Path, *commands: str) -> None:
    with _inside(namespace):
        done = subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), capture_output=True, text=True)
    if done.returncode != 0:
        raise TrialFailed(f"cannot make the network; are the veth, bridge and tun modules there? {done.stderr.strip()}")


@contextmanager
def _inside(namespace: Path | None) -> Iterator[None]:
    """None is a new namespace."""
    with _OWN.open("rb") as home:
        if namespace is None:
            libc.call("make a network namespace", "unshare", _CLONE_NEWNET)
        else:
            with namespace.open("rb") as other:
                libc.call("enter a network namespace", "setns", other.fileno(), _CLONE_NEWNET)
        try:
            yield
        finally:
            libc.call("leave a network namespace", "setns", home.fileno(), _CLONE_NEWNET)
