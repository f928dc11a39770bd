"""Finds each series of the baselines its counterpart on the new side."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from isobench.errors import InputError
from isobench.gate.sides import Side, pair_nodes
from isobench.gate.tolerances import name_matches
from isobench.reading import platforms
from isobench.reading.method_one import as_latency
from isobench.reading.series import Key, Series, grouped
from isobench.text import joined


@dataclass(frozen=True)
class Pair:
    """Each side has one series for each set of flags."""

    key: Key
    """What the new side calls, or would call, the series."""
    new: list[Series]
    """Empty if the metric is missing."""
    bases: list[tuple[Side, list[Series]]] = field(default_factory=list)
    """The baselines that have it."""

    @property
    def all_series(self) -> list[Series]:
        return [*(each for _, series in self.bases for each in series), *self.new]


def pair_series(bases: Sequence[Side], new: Side, patterns: Sequence[str]) -> list[Pair]:
    """Pairs for the baselines' headline metrics, or for those that match `patterns`."""
    for base in bases:
        if not base.series:
            raise InputError(f"{base.path}: the base has no measurements to compare with")
    chosen = chosen_metrics(bases, patterns)
    counterparts = grouped((each.key._replace(campaign=""), each) for each in new.series)
    pairs: dict[Key, Pair] = {}
    for base in bases:
        judged = [each for each in base.series if (each.key.metric in chosen if patterns else each.headline)]
        # The run order is shuffled, and must not decide the order of the rows.
        quantities = grouped((each.key[:5], each) for each in judged).values()
        ordered = (sorted(alike, key=lambda each: platforms.rank(each.key.platform, None)) for alike in quantities)
        by_node = grouped((each.key.node, each) for alike in ordered for each in alike)
        for base_node, new_node in pair_nodes(base, new):
            for key, series in grouped((each.key, each) for each in by_node.get(base_node, [])).items():
                new_key = key._replace(campaign="", node=new_node, platform=new.platform or key.platform)
                pairs.setdefault(new_key, Pair(new_key, counterparts.get(new_key, []))).bases.append((base, series))
    for pair in pairs.values():
        require_agreement(pair, new)
    return list(pairs.values())


def chosen_metrics(bases: Sequence[Side], patterns: Sequence[str]) -> set[str]:
    metrics = {each.key.metric for base in bases for each in base.series}
    # A pattern that named an earlier base's latencies still finds them.
    earlier = {metric: as_latency(metric) for metric in metrics if as_latency(metric) not in metrics}
    chosen = set()
    for pattern in patterns:
        found = {
            each for each in metrics if name_matches(each, pattern) or name_matches(earlier.get(each, each), pattern)
        }
        if not found:
            raise InputError(
                f"{bases[0].path}: no metric matches {pattern!r}; it has {', '.join(sorted(metrics)[:20])}"
            )
        chosen |= found
    return chosen


def require_agreement(pair: Pair, new: Side) -> None:
    sided = [(side, each) for side, series in (*pair.bases, (new, pair.new)) for each in series]
    units = [(side, each.unit) for side, each in sided]
    for problem, stated in (
        ("units", units),
        ("directions", [(side, each.better) for side, each in sided if each.better]),
    ):
        for side, text in stated:
            if text != stated[0][1]:
                name = joined(pair.key.benchmark, pair.key.case, pair.key.metric)
                first, theirs = stated[0]
                raise InputError(
                    f"{side.path}: mixed {problem}: {name} has {text!r} here and {theirs!r} in {first.path}"
                )
