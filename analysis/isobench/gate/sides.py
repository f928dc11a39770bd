"""Loads the two sides of a comparison, and finds each base series its counterpart."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from isobench import platforms
from isobench.completion import as_latency
from isobench.dataset import Dataset, load_dataset, unify_spellings
from isobench.errors import InputError
from isobench.gate.tolerances import name_matches
from isobench.layout import METHOD
from isobench.nodes import Failure, Node
from isobench.series import Key, Series, grouped, split_series
from isobench.setups import SETUP
from isobench.text import joined


@dataclass(frozen=True)
class Side:
    path: Path
    platform: str | None
    series: list[Series]
    nodes: dict[str, Node]
    """Empty for a CSV."""
    states_setup: bool = False
    """Whether a CSV has that column."""

    @property
    def is_current(self) -> bool:
        """Whether it is known to be of today's method."""
        return all(node.method >= METHOD for node in self.nodes.values()) if self.nodes else self.states_setup

    @cached_property
    def keys(self) -> set[Key]:
        """Without their campaign."""
        return {each.key._replace(campaign="") for each in self.series}

    @cached_property
    def fio_cases(self) -> set[tuple[str, str]]:
        """The benchmarks and cases for which it tells fio's completion latency from the whole."""
        return {(key.benchmark, key.case) for key in self.keys if as_latency(key.metric) != key.metric}

    @property
    def node_names(self) -> list[str]:
        return sorted({*self.nodes, *(each.key.node for each in self.series)})

    def failures_of(self, key: Key) -> list[Failure]:
        node = self.nodes.get(key.node)
        return node.failures_of(key.platform, key.benchmark, key.case) if node else []


@dataclass(frozen=True)
class Pair:
    key: Key
    """What the new side calls, or would call, the series."""
    base: list[Series]
    new: list[Series]
    """One series for each set of flags; empty if the metric is missing."""


def load_sides(base: Path, new: Path | None, base_platform: str | None, new_platform: str | None) -> tuple[Side, Side]:
    if (base_platform is None) != (new_platform is None):
        raise InputError("--base-platform and --new-platform go together")
    if new is None and (base_platform or "").casefold() == (new_platform or "").casefold():
        raise InputError("give NEW, or two different platforms with --base-platform and --new-platform")
    base_data = load_dataset([base])
    new_data = load_dataset([new]) if new else base_data
    unify_spellings(
        [data.measurements for data in (base_data, new_data) if data.files],
        [data.measurements for data in (base_data, new_data) if data.campaigns],
    )
    return _side(base, base_data, base_platform), _side(new or base, new_data, new_platform)


def _side(path: Path, dataset: Dataset, platform: str | None) -> Side:
    measurements = dataset.measurements
    if len(campaigns := measurements["campaign"].unique()) > 1:
        raise InputError(f"{path}: holds several campaigns ({', '.join(campaigns[:5])}); a side is one campaign")
    nodes = {node.name: node for campaign in dataset.campaigns for node in campaign.nodes}
    if platform is not None:
        known = {*measurements["platform"].unique()}
        for node in nodes.values():
            known |= {*node.left_out, *node.failed_platforms}
        platform = platforms.spelled_as_in(known, platform)
        if platform not in known:
            raise InputError(f"{path}: there is no platform {platform!r}; it has {', '.join(sorted(known)) or 'none'}")
        measurements = measurements[measurements["platform"] == platform]
    return Side(path, platform, split_series(measurements), nodes, SETUP in measurements)


def pair_nodes(base: Side, new: Side) -> list[tuple[str, str]]:
    """A single base node is the reference for every new node. Several are matched by name."""
    base_names, new_names = base.node_names, new.node_names
    if len(base_names) == 1:
        return [(base_names[0], name) for name in new_names or base_names]
    if unmatched := sorted(set(new_names) - set(base_names)):
        raise InputError(
            f"{new.path}: node {unmatched[0]!r} is none of the nodes of {base.path} ({', '.join(base_names[:5])}), "
            "and nodes are never pooled; use a base with one node, or with the same nodes"
        )
    return [(name, name) for name in base_names]


def pair_series(base: Side, new: Side, patterns: Sequence[str]) -> list[Pair]:
    """Pairs for the base's headline metrics, or for those that match `patterns`."""
    if not base.series:
        raise InputError(f"{base.path}: the base has no measurements to compare with")
    metrics = {each.key.metric for each in base.series}
    # A pattern that named an earlier base's latencies still finds them.
    earlier = {metric: as_latency(metric) for metric in metrics if as_latency(metric) not in metrics}

    def matches(metric: str, pattern: str) -> bool:
        return name_matches(metric, pattern) or name_matches(earlier.get(metric, metric), pattern)

    for pattern in patterns:
        if not any(matches(metric, pattern) for metric in metrics):
            raise InputError(f"{base.path}: no metric matches {pattern!r}; it has {', '.join(sorted(metrics)[:20])}")
    if patterns:
        judged = [each for each in base.series if any(matches(each.key.metric, name) for name in patterns)]
    else:
        judged = [each for each in base.series if each.headline]
    # The run order is shuffled, and must not decide the order of the rows.
    quantities = grouped((each.key[:5], each) for each in judged).values()
    ordered = (sorted(alike, key=lambda each: platforms.rank(each.key.platform, None)) for alike in quantities)
    by_node = grouped((each.key.node, each) for alike in ordered for each in alike)
    counterparts = grouped((each.key._replace(campaign=""), each) for each in new.series)
    pairs = []
    for base_node, new_node in pair_nodes(base, new):
        for key, series in grouped((each.key, each) for each in by_node.get(base_node, [])).items():
            new_key = key._replace(campaign="", node=new_node, platform=new.platform or key.platform)
            pairs.append(Pair(new_key, series, counterparts.get(new_key, [])))
            _require_agreement(pairs[-1], base, new)
    return pairs


def _require_agreement(pair: Pair, base: Side, new: Side) -> None:
    for theirs in pair.new:
        ours, name = pair.base[0], joined(pair.key.benchmark, pair.key.case, pair.key.metric)
        if ours.unit != theirs.unit:
            raise InputError(
                f"{new.path}: mixed units: {name} has {theirs.unit!r} here and {ours.unit!r} in {base.path}"
            )
        if ours.better and theirs.better and ours.better != theirs.better:
            raise InputError(
                f"{new.path}: mixed directions: {name} has {theirs.better!r} here and {ours.better!r} in {base.path}"
            )
