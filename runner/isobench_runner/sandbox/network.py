"""A sandbox's network, wholly in namespaces of its own, so that the node's firewall and routes play no part.

    peer, 198.18.0.2 --wire-- node, 198.18.0.1 --bridge, 198.19.0.1-- sandbox, 198.19.0.2

The sandbox is launched in `node`, which stands in for the host's network. The wire is a veth, or the link to a second
machine. Sandboxes that share that link differ in the third number of each address, their subnet.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from isobench_model.plan import USUAL_MTU

from ..errors import TrialFailed
from ..host import commands, namespaces
from ..host.namespaces import addressed, ip

_BRIDGE, TAP, GUEST_MAC = "br0", "tap0", "02:00:c6:13:00:02"
_HEADERS = 60  # bytes of IP and TCP, with their usual options
_QUEUE = "20ms"
_BURST = 0.004  # seconds' worth, which outlasts a timer tick
_LARGEST_PACKET = 1 << 17


@dataclass(frozen=True)
class Addresses:
    peer: str
    node: str
    gateway: str
    sandbox: str

    @classmethod
    def in_subnet(cls, number: int) -> Addresses:
        return cls(f"198.18.{number}.2", f"198.18.{number}.1", f"198.19.{number}.1", f"198.19.{number}.2")


class Network:
    probe: tuple[str, int]  # where the sandbox has to call the peer

    def __init__(self, folder: Path, addresses: Addresses, mtu: int) -> None:
        self._folder, self.addresses, self.mtu = folder, addresses, mtu
        self.node = namespaces.make(folder / "node.net")
        self.address = addresses.node  # by which the peer knows the sandbox
        self.hops: list[str] = []  # from the host's network to the sandbox

    def prove(self, source: str, segment: int) -> str:
        """From what the peer saw of the sandbox's call: its address tells which way it came."""
        if source != self.address:
            raise TrialFailed(f"the peer saw the sandbox as {source}, not {self.address}, so it took another path")
        if self.mtu != USUAL_MTU and not self.mtu - _HEADERS <= segment < self.mtu:
            raise TrialFailed(f"the sandbox takes TCP segments of {segment} bytes, so its MTU is not {self.mtu}")
        return f"The peer saw the sandbox as {source}."

    def in_node(self, command: list[str]) -> list[str]:
        return namespaces.entering(self.node, command)

    def veth(self) -> Path:
        """A namespace on the bridge, for a container to join."""
        self._bridge("veth")
        sandbox = namespaces.make(self._folder / "sandbox.net")
        ip(self.node, veth_pair("veth0", sandbox, self.mtu), f"link set veth0 master {_BRIDGE} up")
        ip(sandbox, *addressed("eth0", self.addresses.sandbox), f"route add default via {self.addresses.gateway}")
        return sandbox

    def tap(self, user: int, queues: int) -> None:
        self._bridge("tap")
        tap = f"tuntap add {TAP} mode tap user {user}" + (" multi_queue" if queues > 1 else "")
        ip(self.node, tap, f"link set {TAP} mtu {self.mtu} master {_BRIDGE} up")

    def _bridge(self, port: str) -> None:
        self.address, self.hops = self.addresses.sandbox, ["bridge", port]
        ip(self.node, f"link add {_BRIDGE} type bridge", *addressed(_BRIDGE, self.addresses.gateway))
        with namespaces.inside(self.node):
            Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
            # Docker loads br_netfilter, which would then send every other platform's frames through the firewall too.
            for hook in Path("/proc/sys/net/bridge").glob("bridge-nf-call-*"):
                hook.write_text("0")


def veth_pair(name: str, other: Path, mtu: int) -> str:
    """An `ip` command. The other end is eth0 in that namespace."""
    return f"link add {name} mtu {mtu} type veth peer name eth0 mtu {mtu} netns {other}"


def tenant_port(cgroup_name: str, number: int) -> str:
    """The device that hands a tenant its packets. The run's own name sets it apart from any of the node's."""
    return f"{cgroup_name.partition('/')[0][-8:]}-{number}"


def shape(namespace: Path, device: str, rate: int) -> None:
    """Limits what the device sends to that many bit/s."""
    burst = max(round(rate / 8 * _BURST), _LARGEST_PACKET)
    shaping = f"tc qdisc add dev {device} root tbf rate {rate}bit burst {burst} latency {_QUEUE}"
    commands.run("cannot shape the link:", *namespaces.entering(namespace, shaping.split()))


def plug_in(namespace: Path, interface: str, mtu: int) -> None:
    """Gives the namespace an eth0 on one of the machine's own links, which itself stays as it is."""
    failure = f"cannot join {interface} with an MTU of {mtu}; is its own as large, and the macvlan module there?"
    device = f"link add link {interface} name eth0 mtu {mtu} netns {namespace} type macvlan mode bridge"
    commands.run(failure, "ip", *device.split())
