"""Which host of the group `peers` runs a node's clients."""

from dataclasses import replace

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Variables
from isobench_control.errors import Refusal
from isobench_control.node import Node
from isobench_control.planning import forecast
from isobench_control.workloads.draft_record import Draft
from isobench_model.plan import Case, Peer, Size
from isobench_model.spelling import spelling

_SUBNETS = 256


def choose(settings: Settings, variables: Variables, drafts: list[Draft]) -> Peer | None:
    """Its `interface` is still as the user gave it."""
    # Contending tenants share a link of their own on the node.
    calls_out = any(draft.addressed and not draft.contention for draft in drafts)
    if not calls_out or (wanted := settings.testbed_peer) is None:
        return None
    groups = variables.raw("groups") or {}
    if not (peers := groups.get("peers", [])) and wanted == "auto":
        return None
    node = variables.raw("inventory_hostname")
    if wanted == "auto":
        wanted = peers[variables.raw("ansible_play_hosts_all").index(node) % len(peers)]
    if wanted not in peers:
        raise Refusal(f"testbed_peer is {wanted}, which is not in the group peers. {spelling(wanted, peers)}")
    if not settings.testbed_interface:
        raise Refusal(
            f"With the peer {wanted}, it and the node each need testbed_interface: the one on the LAN that they"
            " share. Set it in the inventory, or set testbed_peer=none."
        )
    if not (subnets := _SUBNETS // len(peers)):
        raise Refusal(
            f"The inventory has {len(peers)} peers; the limit is {_SUBNETS}. One peer can serve all the nodes on a LAN."
        )
    return Peer(
        host=wanted,
        interface=settings.testbed_interface,
        lane=peers.index(wanted) * subnets,
        lanes=subnets,
        seat=groups["all"].index(node),
    )


def on_node(peer: Peer, node: Node, cases: list[Case], usual_sandbox: Size) -> Peer:
    most = max(forecast.instances(case, usual_sandbox) for case in cases if case.addressed)
    if most > peer.lanes:
        raise Refusal(f"With this many peers, each serves at most {peer.lanes} instances, and a case has {most}.")
    return replace(peer, interface=find_interface(peer.interface, node, "The node"))


def find_interface(given: str, machine: Node, who: str) -> str:
    """The name of the interface that has this name, address or MAC."""
    known = machine.interfaces
    found = [given] if given in known else [name for name, each in known.items() if given in (each.mac, each.address)]
    if not found:
        choices = [*known, *filter(None, (each.address for each in known.values()))]
        raise Refusal(f"{who} has no testbed_interface {given}. {spelling(given, choices)}")
    if len(found) > 1:
        raise Refusal(f"{who} has {given} on {' and '.join(found)}. Give testbed_interface one of those names.")
    if known[found[0]].control:
        raise Refusal(f"{who} has {given} on CloudLab's control network, which is not for benchmarks. Use the LAN.")
    return found[0]
