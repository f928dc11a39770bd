"""Each metric's change points, with what changed in the set-up at each."""

import functools
import math
import re
from typing import NamedTuple

from isobench.gate.differences import Difference, changed_facts
from isobench.gate.output import difference_lines
from isobench.history.entries import Entry
from isobench.history.judging import Course, History
from isobench.history.tracks import Point
from isobench.history.trends import STEP, Change
from isobench.reading.columns import SETUP
from isobench.reading.series import Key, grouped
from isobench.text import joined

_NONE = "(none)"
_DIGEST = re.compile(r"\b([0-9a-f]{12})[0-9a-f]{28,}\b")


class ChangePoint(NamedTuple):
    span: Change
    """By the places of its campaigns in the whole history."""
    before: float
    after: float
    is_a_loss: bool | None
    """None if the metric has no direction."""
    setup: list[Difference] | None
    """None where that is not recorded."""

    @property
    def size(self) -> str:
        return f"{self.after / self.before - 1:+.1%}" if self.before else "up from 0"


class Event(NamedTuple):
    """The metrics that changed alike, at the same time."""

    when: str
    metrics: list[tuple[Key, ChangePoint]]
    setup: list[str] | None


class Changes:
    def __init__(self, history: History) -> None:
        self._entries = history.entries
        self._between = functools.cache(self._between_nodes)
        self.several_nodes = len({each.track.key.node for each in history.courses}) > 1
        self.points = {each.track.key: self._change_points(each) for each in history.courses}

    def label(self, key: Key) -> str:
        return joined(key.platform + f"@{key.node}" * self.several_nodes, key.benchmark, key.case, key.metric)

    def events(self) -> list[Event]:
        """The latest first."""
        alike = grouped((each.span, (key, each)) for key, points in self.points.items() for each in points)
        events = []
        for span in sorted(alike, key=lambda each: (each.at, each), reverse=True):
            metrics = alike[span]
            recorded = [each.setup for _, each in metrics if each.setup is not None]
            lines = self.lines(list(dict.fromkeys(each for setup in recorded for each in setup)))
            metrics.sort(key=lambda each: (not each[1].is_a_loss, -_magnitude(each[1])))
            events.append(Event(self.when(span), metrics, lines if recorded else None))
        return events

    def when(self, change: Change) -> str:
        since, at, until = (self._entries[place].name for place in (change.since, change.at, change.until))
        if change.kind != STEP:
            return f"creep from {since} to {until}"
        return (
            f"step at {at}"
            if change.until == change.since + 1
            else f"step between {since} and {until}, likeliest at {at}"
        )

    def lines(self, differences: list[Difference]) -> list[str]:
        """An image's hundreds of packages come last."""
        ordered = sorted(differences, key=lambda each: each.name.startswith("lock.images."))
        return difference_lines(list(map(_with_short_digests, ordered)), self.several_nodes)

    def since_the_one_before(self, place: int) -> list[Difference] | None:
        """What changed in the set-up of a whole campaign. None for the first, and where that is not recorded."""
        ours, theirs = (list(each.side.nodes) for each in (self._entries[place - 1], self._entries[place]))
        if not (place and ours and theirs):
            return None
        if len(ours) == len(theirs) == 1:
            return self._between(place - 1, ours[0], place, theirs[0])
        found = [each for name in theirs if name in ours for each in self._between(place - 1, name, place, name)]
        return [Difference("", "nodes", " ".join(ours), " ".join(theirs))] * (ours != theirs) + found

    def _change_points(self, course: Course) -> list[ChangePoint]:
        if not course.trend:
            return []
        values, found = course.trend.fitted_values.tolist(), []
        for kind, since, at, until in course.trend.changes:
            before, after = course.followed[since], course.followed[until]
            is_a_loss = (values[until] < values[since]) == (course.better == "higher") if course.better else None
            setup = self._between_points(before, after)
            span = Change(kind, before.place, course.followed[at].place, after.place)
            found.append(ChangePoint(span, values[since], values[until], is_a_loss, setup))
        return found

    def _between_points(self, before: Point, after: Point) -> list[Difference] | None:
        """A CSV records no kernel, pins or tuning, but may have the column `setup`."""
        ours, theirs = before.series, after.series
        if ours.key.node in before.side.nodes and theirs.key.node in after.side.nodes:
            own_platform = f"platforms.{theirs.key.platform}"
            return [
                each
                for each in self._between(before.place, ours.key.node, after.place, theirs.key.node)
                if not each.name.startswith("platforms.") or f"{each.name}.".startswith(f"{own_platform}.")
            ]
        own = Difference(theirs.key.node, SETUP, ours.setup or _NONE, theirs.setup or _NONE)
        return [own] if ours.setup != theirs.setup else None

    def _between_nodes(self, before: int, our_node: str, after: int, their_node: str) -> list[Difference]:
        ours, theirs = _facts(self._entries[before], our_node), _facts(self._entries[after], their_node)
        changed = changed_facts(ours, theirs) if ours != theirs else {}
        return [Difference(their_node, name, *values) for name, values in changed.items()]


def _facts(entry: Entry, node: str) -> dict[str, str]:
    return entry.side.nodes[node].facts


def _with_short_digests(difference: Difference) -> Difference:
    base, new = (_DIGEST.sub(r"\1...", text) for text in (difference.base, difference.new))
    return difference if base == new else difference._replace(base=base, new=new)


def _magnitude(change: ChangePoint) -> float:
    return abs(math.log(change.after / change.before)) if change.before and change.after else math.inf
