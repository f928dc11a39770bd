"""Follows each metric of each platform and node through the campaigns."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from isobench.gate.pairing import Pair, chosen_metrics, require_agreement
from isobench.gate.reference import candidates_of
from isobench.gate.sides import Side
from isobench.history.entries import Entry
from isobench.reading import platforms
from isobench.reading.series import Key, Series, grouped, representative

_FEWEST_RUNS = 4


@dataclass(frozen=True)
class Point:
    place: int
    """Of its campaign in the history."""
    side: Side
    siblings: list[Series]
    """One for each set of flags."""

    @cached_property
    def series(self) -> Series:
        return representative(self.siblings)

    @cached_property
    def median(self) -> float:
        return float(statistics.median(self.series.values.tolist()))  # for a few runs, far faster than numpy's


@dataclass(frozen=True)
class Track:
    key: Key
    """What the latest campaign calls, or would call, the series."""
    points: list[Point]

    def pair(self, bases: Sequence[Point], new: Point | None) -> Pair:
        return Pair(self.key, new.siblings if new else [], [(each.side, each.siblings) for each in bases])


@dataclass(frozen=True)
class Sifted:
    """A track's points, by whether they may be compared with its last."""

    kept: list[Point]
    """They end with the last. Where none may be compared with it, they are the nearest, which say why."""
    left_out: dict[int, str]
    """Why, by place."""
    bears_a_verdict: bool


def find_tracks(entries: list[Entry], patterns: Sequence[str]) -> list[Track]:
    """Those of the headline metrics, or of the metrics that match `patterns`."""
    sides = [each.side for each in entries]
    chosen = chosen_metrics(sides, patterns) if patterns else set()
    spelled = _spellings(sides)
    in_fleets = {name for each in entries if len(each.nodes) > 1 for name in each.nodes}
    latest_nodes = entries[-1].nodes or entries[-2].nodes
    points: dict[Key, list[Point]] = {}
    for place, side in enumerate(sides):
        for key, siblings in grouped((each.key, each) for each in side.series).items():
            names = key.benchmark, key.metric, key.platform
            benchmark, metric, platform = names if side.nodes else (spelled[name.casefold()] for name in names)
            point = Point(place, side, siblings)
            # As in compare, a lone node is the reference for every node, and several are matched by name.
            for node in [key.node] if key.node in in_fleets else latest_nodes:
                points.setdefault(Key("", node, benchmark, key.case, metric, platform), []).append(point)
    tracks = [
        Track(key, own)
        for key, own in points.items()
        if any(each.series.key.metric in chosen if patterns else each.series.headline for each in own)
    ]
    for track in tracks:
        require_agreement(track.pair(track.points, None), sides[-1])
    # The run order is shuffled, and must not decide the order of the rows.
    quantities = grouped((each.key[:5], each) for each in tracks).values()
    return [
        each for alike in quantities for each in sorted(alike, key=lambda it: platforms.rank(it.key.platform, None))
    ]


def _spellings(sides: list[Side]) -> dict[str, str]:
    """Letter case tells no names apart in a CSV. A folder's spelling wins, and then the latest."""
    ordered = sorted(sides, key=lambda side: bool(side.nodes))
    names = (name for side in ordered for each in side.series for name in (each.key.benchmark, *each.key[4:]))
    return {name.casefold(): name for name in names}


def sift(track: Track, points: list[Point]) -> Sifted:
    """By the rule for comparing. `points` are two or more of the track's."""
    *earlier, last = points
    candidates = candidates_of(track.pair(earlier, last), last.side, "the earlier one", "the later one")
    fewest = min(_FEWEST_RUNS, len(last.series.values))
    distances = [(*each.distance, len(each.series.values) < fewest) for each in candidates]
    nearest = min(distances)
    left_out = {
        point.place: f"the earlier one has fewer than {fewest} runs"
        if distance[:-1] == nearest[:-1]
        else each.rule.no_verdict or each.rule.limited
        for point, each, distance in zip(earlier, candidates, distances, strict=True)
        if distance != nearest
    }
    kept = [each for each in points if each.place not in left_out]
    return Sifted(kept, left_out, not candidates[distances.index(nearest)].rule.no_verdict)
