"""The history's error rates, over seeded histories of 20 metrics, 10 runs, 2% variation and a 1.5% shift.

`-s` prints them. HISTORIES sets their number, and SEED gives other ones.
"""

import os
from pathlib import Path

import numpy as np
import pytest

from isobench.gate.shift import DEFAULT_SHIFT
from isobench.gate.sides import Side
from isobench.history.entries import Entry
from isobench.history.judging import judge_history
from isobench.history.trends import STEP
from isobench.reading.series import Key, Series

HISTORIES, SEED = int(os.environ.get("HISTORIES", 100)), int(os.environ.get("SEED", 2024))
METRICS, RUNS = 20, 10


def entry(name, values, better):
    """Built without a file, which would take ten times as long."""
    same = {"unit": "", "better": better, "condition": frozenset(), "headline": True, "renumbered": False}
    same |= {"noisy": (False,) * RUNS, "repetitions": np.arange(RUNS)}
    series = [
        Series(Key("", "", "disk", "", f"m{row}", "native"), values=runs, readings=runs, **same)
        for row, runs in enumerate(values)
    ]
    return Entry(name, None, Side(Path(name), None, series, {}))


def simulate(random, losses, better):
    """`losses` has, for each campaign, what the first metric lost since the campaign before."""
    shape = (len(losses), METRICS)
    values = 100 * random.normal(1, 0.02, (*shape, RUNS)) * random.normal(1, 0.015, (*shape, 1))
    values[:, 0] *= np.cumprod(1 + np.multiply(losses, -1 if better == "higher" else 1))[:, None]
    entries = [entry(str(place), each, better) for place, each in enumerate(values)]
    return judge_history(entries, [], 0.05, [], (), DEFAULT_SHIFT)


def histories(losses):
    """Rates and times take turns. `losses` gets the random generator."""
    random = np.random.default_rng(SEED)
    for number in range(HISTORIES):
        yield simulate(random, own := losses(random), ("higher", "lower")[number % 2]), own


def share(what, outcomes):
    print(f"\n{what}: {np.mean(outcomes):.1%} of {len(outcomes):,}")
    return np.mean(outcomes)


@pytest.mark.parametrize("steady", [1, 14])
def test_six_steps_of_three_per_cent_are_caught(steady):
    verdicts = [each.courses[0].judgement.verdict for each, _ in histories(lambda _: [0] * steady + [0.03] * 6)]
    assert share(f"six steps after {steady}, worse", [each == "worse" for each in verdicts]) >= 0.95


def test_a_step_of_eight_per_cent_is_placed_within_one_campaign():
    placed, verdicts = [], []
    for history, losses in histories(lambda random: 0.08 * (np.arange(20) == random.integers(1, 20))):
        course = history.courses[0]
        found = [(each.kind, abs(each.at - losses.argmax()) <= 1) for each in course.trend.changes]
        placed.append(found == [(STEP, True)])
        verdicts.append(course.judgement.verdict)
    assert share("a step anywhere, placed and nothing else found", placed) >= 0.9
    assert share("a step anywhere, worse", [each == "worse" for each in verdicts]) >= 0.85
    assert share("a step anywhere, passes", [each == "same" for each in verdicts]) <= 0.03


def test_a_loss_of_twice_the_tolerance_in_the_latest_alone_does_not_hide_behind_the_others():
    verdicts = [each.courses[0].judgement.verdict for each, _ in histories(lambda _: [0] * 7 + [0.1])]
    assert share("10% in the latest of 8, worse", [each == "worse" for each in verdicts]) >= 0.85
    assert share("10% in the latest of 8, passes", [each == "same" for each in verdicts]) <= 0.02


def test_a_flat_history_seldom_alarms():
    flat = [
        (each.comparison.outcome, any(course.trend.changes for course in each.courses))
        for each, _ in histories(lambda _: [0] * 20)
    ]
    assert share("flat, fails", [outcome == "fail" for outcome, _ in flat]) <= 0.05
    assert share("flat, passes", [outcome == "pass" for outcome, _ in flat]) >= 0.85
    assert share("flat, shows a change in any metric", [changed for _, changed in flat]) <= 0.15
