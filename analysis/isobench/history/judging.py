"""The verdict on each metric of a history: the gate's own rule, with the early campaigns as its baselines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from isobench.errors import InputError
from isobench.gate.comparison import Comparison, explain_absence, never_measured
from isobench.gate.judgement import (
    PASSING,
    Judgement,
    Measured,
    apply_caveats,
    apply_rule,
    explain_if_open,
    start_judgement,
)
from isobench.gate.notes import unused_rules
from isobench.gate.reference import reference
from isobench.gate.shift import moderated
from isobench.gate.tolerances import Rule, match_rules
from isobench.history.entries import Entry
from isobench.history.recent_level import weigh_recent_level
from isobench.history.tracks import Point, Track, find_tracks, sift
from isobench.history.trends import MOST_IN_A_LEVEL, Trend, fit_trends
from isobench.reading.flags import CLIENT_BOUND
from isobench.reading.series import grouped
from isobench.text import abridged, counted
from isobench_model.units import usual_direction

_SHIFTING = "campaigns of an unchanged machine may differ this much; the next campaigns may settle it"


@dataclass
class Course:
    """All that was found out about a track."""

    track: Track
    judgement: Judgement | None = None
    """None for a metric that only the latest has, or that was given up before it."""
    followed: list[Point] = field(default_factory=list)
    """Those that may be compared with each other, and of which the trend is."""
    left_out: dict[int, str] = field(default_factory=dict)
    """Why the others are not, by place."""
    trend: Trend | None = None
    early: list[Point] = field(default_factory=list)
    """Those with which the latest was compared."""

    @property
    def unit(self) -> str:
        return self.track.points[-1].series.unit

    @property
    def better(self) -> str:
        stated = (each.series.better for each in self.track.points if each.series.better)
        return self.judgement.better if self.judgement else next(stated, usual_direction(self.unit))


@dataclass(frozen=True)
class History:
    entries: list[Entry]
    courses: list[Course]
    comparison: Comparison


def judge_history(
    entries: list[Entry], notes: list[str], tolerance: float, rules: list[Rule], metrics: Sequence[str], shift: float
) -> History:
    latest = entries[-1].side
    courses = [_course(track) for track in find_tracks(entries, metrics)]
    followed = [each for each in courses if each.followed]
    trends = fit_trends([[point.series.values for point in each.followed] for each in followed], shift)
    for course, trend in zip(followed, trends, strict=True):
        course.trend = trend

    ended = [each for each in courses if each.track.points[-1].side is not latest]
    present = [each for each in courses if each.track.points[-1].side is latest and len(each.track.points) > 1]
    missing = _still_due(ended, entries)
    if not present and latest.series and not any(latest.gap_of(each.track.key) for each in missing):
        raise InputError(_nothing_in_common(entries, courses))
    matched, unused = match_rules(rules, [each.track.key for each in (*present, *missing)])
    tolerances = [rule.tolerance if rule else tolerance for rule in matched]
    _judge(present, tolerances[: len(present)], shift)
    for course, own in zip(missing, tolerances[len(present) :], strict=True):
        pair = course.track.pair(course.track.points[-1:], None)
        course.judgement = start_judgement(pair, own)
        explain_absence(course.judgement, pair, latest)

    judgements = [each.judgement for each in courses if each.judgement]
    judgements += never_measured(latest, judgements, tolerance)
    notes = [*notes, *unused_rules(unused), *_notes(entries, courses)]
    return History(entries, courses, Comparison(judgements, None, notes))


def _course(track: Track) -> Course:
    """If the last point may be compared with no other, the others can still show how the metric moved."""
    negative = {each.place: "negative values have no ratio" for each in track.points if each.series.values.min() < 0}
    points = [each for each in track.points if each.place not in negative]
    for candidates in (points, points[:-1]):
        if len(candidates) > 1 and (sifted := sift(track, candidates)).bears_a_verdict:
            lone = {each.place: "it may be compared with no other" for each in points[len(candidates) :]}
            return Course(track, followed=sifted.kept, left_out=negative | sifted.left_out | lone)
    return Course(track)


def _still_due(ended: list[Course], entries: list[Entry]) -> list[Course]:
    """Those of the last whole campaign before the latest, and those of a platform that the latest could not run."""
    last_whole = max((place for place, each in enumerate(entries[:-1]) if not each.side.gaps), default=0)
    nodes = entries[-1].side.nodes
    return [
        each
        for each in ended
        if each.track.points[-1].place >= last_whole
        or ((node := nodes.get(each.track.key.node)) and each.track.key.platform in node.left_out)
    ]


def _trend_to_the_latest(course: Course) -> Trend | None:
    return course.trend if course.followed and course.followed[-1] is course.track.points[-1] else None


def _measured(course: Course, tolerance: float) -> Measured:
    track, last = course.track, course.track.points[-1]
    if trend := _trend_to_the_latest(course):
        course.early = course.followed[: trend.early]
    else:
        course.early = sift(track, track.points).kept[:-1][:MOST_IN_A_LEVEL]
    pair = track.pair(course.early, last)
    course.judgement = start_judgement(pair, tolerance)
    return Measured(course.judgement, reference(pair, last.side), last.series, last.siblings)


def _judge(courses: list[Course], tolerances: list[float], assumed_shift: float) -> None:
    if not courses:
        return
    measured = list(map(_measured, courses, tolerances))
    rated = [(course, each) for course, each in zip(courses, measured, strict=True) if not each.base.rule.unlike]
    trends = [_trend_to_the_latest(course) for course, _ in rated]
    seen, degrees = np.array([each.scatter if each else (math.nan, 0) for each in trends]).reshape(-1, 2).T
    both_sides = np.array([1 + 1 / len(each.base.levels) for _, each in rated])
    shifts = moderated(seen, degrees.astype(np.int64), both_sides, assumed_shift)
    rows = {id(each): row for row, (_, each) in enumerate(rated)}
    for each, figures in apply_rule([each for _, each in rated], shifts, len(courses)):
        trend, shift = trends[rows[id(each)]], shifts[[rows[id(each)]]]
        is_decided = (
            trend
            and shift.is_learnt.item()
            and weigh_recent_level(
                each.judgement, figures, trend, shift.deviation.item(), shift.freedom.item(), len(courses)
            )
        )
        if not is_decided:
            explain_if_open(each, figures, _SHIFTING)
    apply_caveats(measured, courses[0].track.points[-1].side)
    for course, each in zip(courses, measured, strict=True):
        if trend := _trend_to_the_latest(course):
            _tell_what_is_left_out(course, each.judgement)
            course.trend = _agreeing(trend, each.judgement)
            _tell_of_a_lost_gain(course.trend, each.judgement)


def _agreeing(trend: Trend, judgement: Judgement) -> Trend:
    """The verdict knows where to look, and so may prove a change that the search for any change missed."""
    if judgement.verdict in ("worse", "better"):
        direction = 1 if judgement.ratio > 1 else -1
        return trend if direction * trend.moved > math.log1p(judgement.tolerance) / 2 else trend.with_a_step(direction)
    good = 1 if judgement.better == "higher" else -1
    is_mended = judgement.verdict == "same" and -good * math.expm1(trend.moved) > judgement.tolerance
    return trend.with_a_step(good) if is_mended else trend


def _tell_of_a_lost_gain(trend: Trend, judgement: Judgement) -> None:
    if judgement.verdict in PASSING and judgement.better:
        merit = trend.fit if judgement.better == "higher" else -trend.fit
        if merit.max() - max(merit[0], merit[-1]) > math.log1p(judgement.tolerance):
            judgement.reasons.append("it had been better than its early level, and fell back")


def _tell_what_is_left_out(course: Course, judgement: Judgement) -> None:
    for reason, places in grouped((reason, place) for place, reason in course.left_out.items()).items():
        judgement.reasons.append(f"{counted(len(places), 'earlier campaign')} left out, as {reason}")
    # An image that fell back to emulation would otherwise pass from its second week on.
    first, last = course.track.points[0].series, course.track.points[-1].series
    if acquired := sorted(last.condition - first.condition - {CLIENT_BOUND}):
        flags = ", ".join(acquired)
        judgement.withhold(PASSING, f"the first campaign was not {flags}, so the latest cannot be held to its level")


def _nothing_in_common(entries: list[Entry], courses: list[Course]) -> str:
    latest = entries[-1]
    name_nodes = any(len(each.nodes) > 1 for each in entries)
    labels = grouped(
        (each.track.points[-1].side is latest.side, each.track.key.label + f" on {each.track.key.node}" * name_nodes)
        for each in courses
    )
    return (
        f"{latest.side.path}: the latest campaign has no metric in common with those before it, so there is no history."
        f" It has {abridged(labels.get(True, []), 2) or 'none of those chosen'},"
        f" and they have {abridged(labels.get(False, []), 2) or 'none of those chosen'}."
        " Give campaigns that ran the same cases on the same platforms"
    )


def _notes(entries: list[Entry], courses: list[Course]) -> list[str]:
    notes = []
    unjudged = grouped((each.track.points[-1].side is entries[-1].side, each) for each in courses if not each.judgement)
    for is_new, words in ((True, "Only in the latest campaign"), (False, "No longer measured")):
        if labels := list(dict.fromkeys(each.track.key.label for each in unjudged.get(is_new, []))):
            notes.append(f"{words}, and not judged: {abridged(labels, 3)}.")
    if others := {each.key.metric for each in entries[-1].side.series} - {each.track.key.metric for each in courses}:
        notes.append(f"{counted(len(others), 'other metric')} went unjudged. Add --metric to judge them.")
    if all(len(each.nodes) < 2 for each in entries):
        names = list(dict.fromkeys(name for each in entries for name in each.nodes))
        notes += [f"These nodes are taken as one machine: {abridged(names, 3)}."] * (len(names) > 1)
    return notes
