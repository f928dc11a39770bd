"""A verdict on each check, for each platform and node of a calibration's campaign."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import pandas as pd

from isobench.calibration.cases import TWIN
from isobench.calibration.checks import CHECKS, Answer, Check
from isobench.reading.campaigns.campaign import Campaign
from isobench.reading.campaigns.nodes import Node
from isobench.reading.columns import Row
from isobench.text import amount
from isobench_model.plan import Case

FILE = "calibration.csv"
COLUMNS = ["node", "platform", "check", "expected", "measured", "status"]
FAIL, SKIPPED, PASS = STATUSES = "fail", "skipped", "pass"


@dataclass(frozen=True)
class Result:
    node: str
    platform: str
    check: Check
    status: str
    reason: str = ""
    expected: float = math.nan
    measured: float = math.nan

    @property
    def figures(self) -> list[str]:
        """Expected and measured, with their unit."""
        unit = "" if self.check.unit == "ratio" else self.check.unit
        return ["" if math.isnan(each) else amount(each, unit) for each in (self.expected, self.measured)]


class _Unmeasured(Exception):
    """The argument is the metric."""


@dataclass(frozen=True)
class _Trials:
    node: Node
    platform: str
    cases: dict[str, Case]

    def case(self, name: str) -> Case:
        if name not in self.cases:
            raise _Unmeasured(f"case {name}")
        return self.cases[name]

    def values(self, metric: str, *names: str, twin: bool = False) -> list[float]:
        rows = self.rows(names, self.platform + (TWIN if twin else ""))
        if not (found := [row["value"] for row in rows if row["metric"] == metric]):
            raise _Unmeasured(metric)
        return found

    def rows(self, names: tuple[str, ...], platform: str) -> list[Row]:
        return [row for row in self.node.rows if row["platform"] == platform and row["planned_case"] in names]


def judge(campaign: Campaign) -> list[Result]:
    """Empty for a campaign that is no calibration."""
    return [result for node in campaign.nodes for result in _of_node(node)]


def as_table(results: list[Result]) -> pd.DataFrame:
    rows = [(each.node, each.platform, each.check.name, each.expected, each.measured, each.status) for each in results]
    return pd.DataFrame(rows, columns=COLUMNS).astype({"expected": float, "measured": float})


def _of_node(node: Node) -> Iterator[Result]:
    if not (cases := {case.name: case for case in node.cases.values() if case.calibrates}):
        return
    for platform in node.platforms:
        if platform + TWIN in node.platforms:
            yield from (_judged(check, _Trials(node, platform, cases)) for check in CHECKS)
    for platform, reason in node.left_out.items():
        yield from (Result(node.name, platform, check, SKIPPED, reason) for check in CHECKS)


def _judged(check: Check, trials: _Trials) -> Result:
    node, platform = trials.node, trials.platform
    for key, reason in node.platforms[platform].unsupported.items():
        if key.partition(" ")[2] in check.cases:
            return Result(node.name, platform, check, SKIPPED, reason)
    for failure in node.failures:
        if failure.platform in (platform, platform + TWIN) and failure.case in check.cases:
            return Result(node.name, platform, check, FAIL, f"Trial {failure.position} failed: {failure.reason}.")
    try:
        answer = check.answer(trials)
    except _Unmeasured as absent:
        return Result(node.name, platform, check, FAIL, f"No trial measured {absent}.")
    return Result(node.name, platform, check, *_verdict(check, answer, trials), answer.expected, answer.measured)


def _verdict(check: Check, answer: Answer, trials: _Trials) -> tuple[str, str]:
    low, high = answer.bounds or (answer.measured, answer.measured)
    if answer.bounds and not 0 < low <= high < math.inf:
        return SKIPPED, "Its runs are too few for an interval. Set campaign_repetitions to 2 or more."
    least, most = ((1 + sign * check.tolerance) * answer.expected for sign in (-1, 1))
    too = {"low": high < least, "high": low > most}
    ratio = answer.measured / answer.expected
    miss = f"It is {ratio:.3g} times the expected value, and may differ by only {check.tolerance:.0%}."
    if not any(too.values()):
        holds = least <= answer.measured <= most or check.passes_in_doubt
        return (PASS, "") if holds else (SKIPPED, f"{miss} The runs vary too much to tell; calibrate a quiet node.")
    flags = [row["flags"].split(";") for row in trials.rows(check.cases, trials.platform)]
    # An emulated CPU's speed is not its own, so only what a host's limit or clock decides can be held against it.
    if (too.get(check.slow_side) or answer.bounds) and all("emulated" in each for each in flags):
        return SKIPPED, f"{miss} Its CPU is emulated, and may not keep up."
    return FAIL, miss + (" Its I/O was cached." if any("cached" in each for each in flags) else "")
