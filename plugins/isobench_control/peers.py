"""Which host of the group `peers` runs a node's clients."""

from isobench_control import forecast
from isobench_control.errors import Refusal, spelling
from isobench_control.settings import Settings
from isobench_control.variables import Json, Variables

_LANES = 256


def choose(settings: Settings, variables: Variables, drafts: list[Json]) -> Json | None:
    """Its `host`, the node's `interface`, and the pair's first `lane` and count of `lanes`."""
    peers, wanted = (variables.raw("groups") or {}).get("peers", []), settings.testbed_peer
    if not any(draft["addressed"] for draft in drafts) or wanted is None or (wanted == "auto" and not peers):
        return None
    if wanted == "auto":
        nodes = variables.raw("ansible_play_hosts_all")
        if len(nodes) > len(peers):
            raise Refusal(
                f"{len(nodes)} nodes would share {len(peers)} peer(s), and so measure each other."
                " Run fewer nodes at once, or set testbed_peer=none."
            )
        wanted = peers[nodes.index(variables.raw("inventory_hostname"))]
    if wanted not in peers:
        raise Refusal(f"testbed_peer is {wanted}, which is not in the group peers. {spelling(wanted, peers)}")
    if not settings.testbed_interface:
        raise Refusal(
            f"With the peer {wanted}, it and the node each need testbed_interface: the one on the LAN that they"
            " share. Set it in the inventory, or set testbed_peer=none."
        )
    lanes = _LANES // len(peers)
    return {
        "host": wanted,
        "interface": settings.testbed_interface,
        "lane": peers.index(wanted) * lanes,
        "lanes": lanes,
    }


def check(peer: Json, node: Json, cases: list[Json], usual_sandbox: Json) -> None:
    require_interface(peer["interface"], node, "The node")
    most = max(forecast.instances(case, usual_sandbox) for case in cases if case.get("addressed"))
    if most > peer["lanes"]:
        raise Refusal(f"With this many peers, each serves at most {peer['lanes']} instances, and a case has {most}.")


def require_interface(name: str, machine: Json, who: str) -> None:
    if name not in machine["interfaces"]:
        raise Refusal(f"{who} has no testbed_interface {name}. {spelling(name, machine['interfaces'])}")
