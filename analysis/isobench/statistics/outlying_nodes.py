"""The nodes of a campaign that stand out from others of their kind, and what else sets them apart."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from isobench.reading.campaigns.nodes import Node
from isobench.reading.series import Series, grouped
from isobench.statistics.between_nodes import hosts_of
from isobench_model.topology import MEMORY_GAP

FEWEST_NODES = 3
LEAST_GAP = 0.05
DEVIATIONS = 4
_MAD_TO_SIGMA = 1.4826
_MEDIAN_ERROR = 1.2533  # of a median, as a multiple of a mean's
_KIND = ("node.cpu.model", "node.cpu.sockets")
_TELLING_FACTS = ("node.", "lock.components.", "sandbox.", "tuning.")
_ALWAYS_OWN = ("node.memory.bytes", "node.test_disk.device", "node.test_disk.disks")  # a reboot may move them

Place = tuple[str, str]


@dataclass(frozen=True)
class Outlier:
    series: Series
    ratio: float
    """Of the node's median to the median of similar nodes."""
    nodes: int

    @property
    def verdict(self) -> str:
        better = self.series.better
        return "different" if not better else "better" if (self.ratio > 1) == (better == "higher") else "worse"


@dataclass(frozen=True)
class OutlyingNodes:
    compared: int
    """How many nodes had enough others of their kind."""
    outliers: dict[Place, list[Outlier]]
    """By campaign and node, the farthest first."""
    differences: dict[Place, list[str]]
    """For those nodes, the facts in which they differ from most of their kind."""


def find(series: list[Series], nodes: dict[Place, Node]) -> OutlyingNodes:
    """Only like is compared with like: one campaign, CPU model, headline metric, platform and set of flags."""
    kinds = {place: (place[0], *(node.facts.get(name) for name in _KIND)) for place, node in nodes.items()}
    apart = (own for each in series if each.headline for own in _by_host(each))
    usable = (each for each in apart if len(each.values) > 1 and each.values.min() > 0)
    alike = grouped(((kinds.get(each.key[:2], each.key[:1]), each.key[2:], each.condition), each) for each in usable)
    groups = [group for group in alike.values() if len(group) >= FEWEST_NODES]
    found = sorted((each for group in groups for each in _outliers(group)), key=lambda each: -abs(math.log(each.ratio)))
    outliers = grouped((each.series.key[:2], each) for each in found)
    similar = grouped((kind, nodes[place]) for place, kind in kinds.items())
    differences = {
        place: list(_differences(nodes[place], similar[kinds[place]])) for place in outliers if place in nodes
    }
    return OutlyingNodes(len({each.key[:2] for group in groups for each in group}), outliers, differences)


def _by_host(series: Series) -> list[Series]:
    if not series.design.hosts:
        return [series]
    runs = grouped(zip(hosts_of(series.design, series.repetitions), series.values.tolist(), strict=True))
    return [replace(series, key=series.key._replace(node=host), values=np.array(own)) for host, own in runs.items()]


def _outliers(group: list[Series]) -> Iterator[Outlier]:
    logs = [np.log(each.values) for each in group]
    gaps = (medians := np.array([np.median(each) for each in logs])) - np.median(medians)
    # A few nodes may agree by luck, so the yardstick is never less than what the runs of one node leave in doubt.
    variances, runs = np.array([each.var(ddof=1) for each in logs]), np.array([len(each) for each in logs])
    doubts = _MEDIAN_ERROR * np.sqrt(2 * np.maximum(variances, variances.mean()) / runs)
    yardsticks = np.maximum(_MAD_TO_SIGMA * np.median(np.abs(gaps)), doubts)
    for each, gap, yardstick in zip(group, gaps, yardsticks, strict=True):
        if abs(gap) > max(math.log1p(LEAST_GAP), DEVIATIONS * yardstick):
            yield Outlier(each, math.exp(gap), len(group))


def _differences(node: Node, similar: list[Node]) -> Iterator[str]:
    for name, own in node.facts.items():
        if name.startswith(_TELLING_FACTS) and name not in _ALWAYS_OWN:
            usual, count = Counter(each.facts.get(name, "absent") for each in similar).most_common(1)[0]
            if own != usual and 2 * count > len(similar):
                yield f"{name.removeprefix('node.')} is {own}, and on most {usual}"
    sizes = [float(size) for each in (node, *similar) if (size := each.facts.get(_ALWAYS_OWN[0], "")).isdecimal()]
    if len(sizes) > len(similar) and abs(sizes[0] - (usual_size := np.median(sizes[1:]))) > MEMORY_GAP * usual_size:
        yield f"memory is {sizes[0] / 2**30:.0f} GiB, and on most {usual_size / 2**30:.0f} GiB"
