"""Many nodes in a few words."""

import itertools
import re
from collections.abc import Iterable


def node_list(nodes: Iterable[str]) -> str:
    """Such as `n1 to n4, n7, spare`."""
    ordered = enumerate(sorted((*_numbered(node), node) for node in nodes))
    runs = itertools.groupby(ordered, lambda each: (each[1][0], each[1][1] - each[0]))
    names = ([node for _, (_, _, node) in run] for _, run in runs)
    return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(run) for run in names)


def _numbered(node: str) -> tuple[tuple[str, str], int]:
    """What is around the last number in its name, and that number."""
    found = re.fullmatch(r"(.*?)(\d+)(\D*)", node)
    return ((found[1], found[3]), int(found[2])) if found else ((node, ""), -1)
