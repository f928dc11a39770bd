"""For every shipped claim, measurements that reproduce it; and for each of its checks, some that contradict it.

They are found by a solver, which reads a check by the manual and shares no code with the judge.
"""

import math
from dataclasses import replace
from fnmatch import fnmatchcase

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import least_squares

from isobench.claims.judging import judge
from isobench.claims.reading import SHIPPED, read_study
from isobench.claims.results import Results
from isobench.reading.campaigns.nodes import Node
from isobench.reading.observers.observer import Tally
from isobench.reading.observers.reached_code import ReachedCode
from isobench.reading.series import split_series

STUDIES = [read_study(path) for path in sorted(SHIPPED.glob("*.yml"))]
CLAIMS = {f"{study.name}-{claim.name}": (study, claim) for study in STUDIES for claim in study.claims if claim.checks}
NOISE = 1 + np.linspace(-0.001, 0.001, 6)
MARGIN = 0.004


class World:
    """A value for each platform, case and metric that a claim reads. Each pattern gives one case."""

    def __init__(self, claim):
        sides = [side for check in claim.checks for side in check.sides]
        named = {(side.experiment, side.case.partition(" | ")[0].replace("*", "x")) for side in sides}
        self.cases = {
            side: sorted(
                case
                for experiment, case in named
                if experiment == side.experiment and fnmatchcase(case, side.case.partition(" | ")[0])
            )
            for side in sides
        }
        self.keys = sorted({key for side in sides for case in self.cases[side] for key in self.keys_of(side, case)})

    def keys_of(self, side, case):
        return [(side.platform, side.experiment, case, metric) for metric in side.metrics]

    def figures(self, check, values):
        of, *to = (
            np.array([sum(values[key] for key in self.keys_of(side, case)) for case in self.cases[side]])
            for side in check.sides
        )
        places = {(side.experiment, side.case) for side in check.sides}
        if check.of.over != "each" or len(places) > 1:
            combine = np.mean if check.of.over in ("each", "mean") else np.max
            of, *to = (np.array([combine(each)]) for each in (of, *to))
        if check.of.over == "overlap":
            of = np.minimum(of, to[0])
        return of / to[0] if to else of

    def solve(self, bounds):
        """`bounds` has, for each check, the range in which its figures must lie."""

        def misses(logs):
            values = dict(zip(self.keys, np.exp(logs), strict=True))
            found = [(np.log(self.figures(check, values)), low, high) for check, (low, high) in bounds]
            return np.concatenate([each - np.clip(each, low, high) for each, low, high in found])

        start = np.random.default_rng(0).normal(0, 0.01, len(self.keys))
        solution = least_squares(misses, start, max_nfev=200, gtol=1e-12)
        assert np.abs(solution.fun).max() < MARGIN / 2, "no measurements meet these checks together"
        return dict(zip(self.keys, np.exp(solution.x), strict=True))


def inside(condition):
    return math.log(max(condition.low, 1e-30)) + MARGIN, math.log(min(condition.high, 1e30)) - MARGIN


def outside(condition):
    low, high = inside(condition)
    return (low - 1, low - 0.1) if condition.low > 0 else (high + 0.1, high + 1)


def verdict(study, claim, values):
    rows = pd.DataFrame(
        {"campaign": "c", "node": "", "platform": platform, "benchmark": experiment, "case": f"{experiment} {case}"}
        | {"metric": metric, "value": value * factor, "unit": "op/s", "better": "", "flags": ""}
        | {"repetition": repetition, "position": repetition}
        for (platform, experiment, case, metric), value in values.items()
        for repetition, factor in enumerate(NOISE, 1)
    )
    results = Results(study, "")
    results.add("c", split_series(rows), None, imported=False)
    if any(side.over in ("union", "overlap") for check in claim.checks for side in check.sides):
        add_the_reached_code(results, values)
    return judge(claim, results).verdict


def add_the_reached_code(results, values):
    """A platform reaches the first so many of a thousand and more lines, each of which weighs the same."""
    node = Node("", {}, {}, 0, None)
    for (platform, experiment, case, metric), value in values.items():
        kind, folder = ("functions", "f") if metric.startswith("hap") else ("lines", metric.rpartition("_")[2])
        reach = ReachedCode({f"{folder}/{metric}": (1 << round(1000 * value)) - 1})
        node.tallies.setdefault(("", f"{experiment} {case}", kind), {}).setdefault(platform, Tally()).reach |= reach
    results.sources.append(node)
    results.reaches = lambda side, whole=results.reaches: {
        case: ReachedCode({name: bits for name, bits in each.bits.items() if name.endswith(side.metric)})
        for case, each in whole(side).items()
    }
    results.weight = len


@pytest.mark.parametrize(("study", "claim"), CLAIMS.values(), ids=CLAIMS)
def test_a_claim_can_come_out_both_ways(study, claim):
    world = World(claim)
    assert verdict(study, claim, world.solve([(each, inside(each.condition)) for each in claim.checks])) == "reproduced"
    for check in claim.checks:
        alone = replace(claim, checks=[check])
        values = World(alone).solve([(check, outside(check.condition))])
        assert verdict(study, claim, values) == "contradicted", check
