"""A load generator whose clients reach their sandboxes over one link of a set speed.

each client --veth-- bridge --veth, shaped-- bridge --veth-- each sandbox's node

The tenants send, so that their own network stacks compete. In the first revision, they received.
"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from isobench_model.plan import Case

from ..host import namespaces
from ..host.namespaces import addressed, ip
from ..sandbox.network import Addresses, Network, shape, tenant_port, veth_pair
from .load_generator import LoadGenerator


class SharedLink(LoadGenerator):
    wire = "a shaped link"

    def connect(self, folder: Path) -> Network:
        index = len(self._ends)
        if not index:
            self._near, self._far = self._link(folder)
        network = Network(folder, Addresses.in_subnet(index), self._case.mtu)
        client = namespaces.make(folder / "peer.net")
        # The observer counts at the port by which a tenant's packets leave the link.
        counted, other = tenant_port(self._run.cgroup.name, index + 1), f"in{index}"
        near, far = (other, counted) if self._tenants_send else (counted, other)
        for side, device, end in ((self._near, near, network.node), (self._far, far, client)):
            ip(side, veth_pair(device, end, network.mtu), f"link set {device} master switch up")
        ip(network.node, *addressed("eth0", network.addresses.node))
        network.probe = network.addresses.peer, self.take_calls(client, network.addresses)
        return network

    @property
    def _tenants_send(self) -> bool:
        return self._case.tenants_revision > 1

    def _client_case(self, index: int) -> Case:
        case = super()._client_case(index)
        assert case.tenants
        return replace(case, command=[*case.command, *case.tenants.arguments[index]])

    def _link(self, folder: Path) -> tuple[Path, Path]:
        assert self._case.tenants
        near, far = namespaces.make(folder / "near.net"), namespaces.make(folder / "far.net")
        ip(far, veth_pair("wire", near, self._case.mtu))
        for side, device in ((near, "eth0"), (far, "wire")):
            ip(side, "link add switch up type bridge", f"link set {device} master switch up")
        side, device = (near, "eth0") if self._tenants_send else (far, "wire")
        shape(side, device, round(self._case.tenants.capacity))
        return near, far
