"""What differs between the set-ups of two sides: hardware, kernel, pins, tuning and settings."""

from typing import NamedTuple

from isobench.gate.sides import Side, pair_nodes


class Difference(NamedTuple):
    node: str
    name: str
    base: str | None
    new: str | None


def setup_differences(base: Side, new: Side) -> list[Difference]:
    differences = []
    for base_node, new_node in pair_nodes(base, new):
        if base_node in base.nodes and new_node in new.nodes:
            ours, theirs = _facts(base, base_node), _facts(new, new_node)
            differences += [
                Difference(new_node, name, ours.get(name), theirs.get(name))
                for name in {**ours, **theirs}
                if ours.get(name) != theirs.get(name)
            ]
    return differences


def _facts(side: Side, node: str) -> dict[str, str]:
    """Where platforms are compared, each side's own is lined up with the other's and the rest are left out."""
    facts = side.nodes[node].facts
    if side.platform is None:
        return facts
    own = f"platforms.{side.platform}."
    return {
        f"platform.{name.removeprefix(own)}" if name.startswith(own) else name: value
        for name, value in facts.items()
        if name.startswith(own) or not name.startswith("platforms.")
    }
