"""Judges every pair of series, and says why where the verdict is not plain."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from isobench.completion import as_latency
from isobench.errors import InputError
from isobench.flags import CLIENT_BOUND
from isobench.gate.differences import Difference, setup_differences
from isobench.gate.methods import mismatch, setup_difference
from isobench.gate.rule import enough_runs, fewest_runs, judge
from isobench.gate.sides import Pair, Side, load_sides, pair_series
from isobench.gate.tolerances import DEFAULT_TOLERANCE, Rule, covering_tolerance, last_match, read_rules
from isobench.series import Key, Series, grouped, representative
from isobench.stats.median import rough_count
from isobench.text import abridged, counted, joined
from isobench.units import usual_direction

PASSING = ("same", "better")
EXIT_CODES = {"pass": 0, "fail": 1, "inconclusive": 3}
_MOST_RUNS_FORECAST = 1000


@dataclass
class Judgement:
    key: Key
    tolerance: float
    better: str
    verdict: str = "missing"
    ratio: float = math.nan
    low: float = math.nan
    high: float = math.nan
    enough_runs: bool = False
    reasons: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Comparison:
    judgements: list[Judgement]
    differences: list[Difference] | None
    """None where a side records no set-up."""
    notes: list[str]

    @property
    def outcome(self) -> str:
        verdicts = {each.verdict for each in self.judgements}
        if verdicts & {"worse", "missing"}:
            return "fail"
        return "inconclusive" if "inconclusive" in verdicts else "pass"

    def derived_tolerances(self) -> dict[Key, float]:
        """For sides that should agree. No tolerance is made tighter than the one that was in force."""
        tolerances = {}
        for each in self.judgements:
            if not (each.enough_runs and each.low > 0 and each.high < math.inf):
                name = joined(each.key.platform, each.key.benchmark, each.key.case, each.key.metric)
                cause = "; ".join(each.reasons) or "it has values of zero"
                raise InputError(f"no tolerance can be derived for {name}: {cause}")
            tolerances[each.key] = max(covering_tolerance(each.ratio, each.low, each.high, each.better), each.tolerance)
        return tolerances


def compare_paths(
    base: Path,
    new: Path | None = None,
    *,
    base_platform: str | None = None,
    new_platform: str | None = None,
    tolerance: float = DEFAULT_TOLERANCE,
    tolerances: Path | None = None,
    metrics: Sequence[str] = (),
) -> Comparison:
    rules = read_rules(tolerances) if tolerances else []
    return compare_sides(*load_sides(base, new, base_platform, new_platform), tolerance, rules, metrics)


def compare_sides(base: Side, new: Side, tolerance: float, rules: list[Rule], metrics: Sequence[str]) -> Comparison:
    pairs = pair_series(base, new, metrics)
    judgements = []
    for pair in pairs:
        rule = last_match(rules, pair.key)
        judgement = Judgement(pair.key, rule.tolerance if rule else tolerance, _stated_direction(pair))
        if not judgement.better and (usual := usual_direction(pair.base[0].unit)):
            judgement.better = usual
            judgement.reasons.append(f"`better` is empty, and from the unit {usual} is taken as better")
        if any(each.renumbered for each in [*pair.base, *pair.new]):
            judgement.reasons.append("runs share a repetition number; check for copied rows or a missing `case`")
        judgements.append(judgement)
    _apply_rule([(each, pair) for each, pair in zip(judgements, pairs, strict=True) if pair.new])
    for judgement, pair in zip(judgements, pairs, strict=True):
        if pair.new:
            _weigh_flags(judgement, pair)
        if reason := mismatch(pair, base, new):
            judgement.verdict, judgement.reasons, judgement.enough_runs = "inconclusive", [reason], False
            judgement.ratio = judgement.low = judgement.high = math.nan
        elif unlike := setup_difference(pair):
            judgement.reasons.append(unlike)
    judgements += [Judgement(key, tolerance, "") for key in _never_measured(new, pairs)]
    for judgement in judgements:
        _weigh_failures(judgement, new)
    return Comparison(judgements, setup_differences(base, new), _notes(base, new, pairs, rules))


def _never_measured(new: Side, pairs: list[Pair]) -> list[Key]:
    """Cases whose new trials all failed, and that no pair shows as missing, since the base lacks them too."""
    keys = {each.key._replace(campaign="", metric="") for each in pairs}
    keys |= {each.key._replace(campaign="", metric="") for each in new.series}
    seen = {failure for key in keys for failure in new.failures_of(key)}
    unseen = (
        Key("", failure.node, failure.benchmark, failure.case, "", failure.platform)
        for node in new.nodes.values()
        for failure in node.failures
        if failure not in seen and new.platform in (None, failure.platform)
    )
    return list(dict.fromkeys(unseen))


def _stated_direction(pair: Pair) -> str:
    return next((each.better for each in [*pair.base, *pair.new] if each.better), "")


def _apply_rule(present: list[tuple[Judgement, Pair]]) -> None:
    chosen = [(judgement, representative(pair.base), representative(pair.new)) for judgement, pair in present]
    for (base_runs, new_runs), alike in grouped(
        ((len(base.values), len(new.values)), (judgement, base, new)) for judgement, base, new in chosen
    ).items():
        results = judge(
            np.stack([base.values for _, base, _ in alike]),
            np.stack([new.values for _, _, new in alike]),
            np.array([judgement.tolerance for judgement, _, _ in alike]),
            np.array([judgement.better for judgement, _, _ in alike]),
            len(present),
        )
        enough = enough_runs(base_runs, new_runs, len(present))
        for (judgement, base, new), result in zip(
            alike, zip(*(each.tolist() for each in results), strict=True), strict=True
        ):
            judgement.ratio, judgement.low, judgement.high, judgement.verdict = result
            judgement.enough_runs = enough
            if not enough:
                needed = fewest_runs(len(present))
                judgement.reasons.append(
                    f"{base_runs} and {new_runs} runs are too few; each side needs at least {needed}"
                )
            elif judgement.verdict == "inconclusive":
                judgement.reasons.append(_why_undecided(judgement, base, new))


def _why_undecided(judgement: Judgement, base: Series, new: Series) -> str:
    if math.isnan(judgement.ratio):
        return "negative values have no ratio"
    ratio, tolerance = judgement.ratio, judgement.tolerance
    if not judgement.better and abs(ratio - 1) > tolerance:
        return "it may have changed, and no `better` column says which way is worse"
    falling = judgement.better == "higher" or (not judgement.better and ratio < 1)
    limit, bound = (1 - tolerance, judgement.low) if falling else (1 + tolerance, judgement.high)
    runs = min(len(base.values), len(new.values))
    # The bound closes in on the estimate with the square root of the runs.
    shrink = abs(ratio - bound) / abs(ratio - limit) if ratio != limit else math.inf
    beyond = ratio < limit if falling else ratio > limit
    needed = max(runs * shrink**2, 2 * runs if beyond else runs + 1)
    if not needed <= _MOST_RUNS_FORECAST:
        return f"the interval spans the tolerance, and it may take over {_MOST_RUNS_FORECAST:,} runs to settle it"
    return f"the interval spans the tolerance; about {rough_count(np.array(needed)):,.0f} runs a side may settle it"


def _weigh_flags(judgement: Judgement, pair: Pair) -> None:
    """A flag on one side only can hide a loss, as a cache does. One on the base only can also fake a loss."""
    base, new = representative(pair.base), representative(pair.new)
    # A client that holds the new side back cannot make it pass.
    unlike = base.condition not in (new.condition, new.condition - {CLIENT_BOUND})
    for name, series, chosen in (("base", pair.base, base), ("new", pair.new, new)):
        if apart := sum(len(each.values) for each in series if each is not chosen):
            judgement.reasons.append(f"{counted(apart, 'run')} of the {name} side set apart for other flags")
            unlike = True
        if chosen.flags and base.flags != new.flags:
            judgement.reasons.append(f"{name} is {', '.join(chosen.flags)}")
    if base.flags and base.flags == new.flags:
        judgement.reasons.append(f"both sides are {', '.join(base.flags)}")
    if (unlike and judgement.verdict in PASSING) or (base.condition - new.condition and judgement.verdict == "worse"):
        judgement.verdict = "inconclusive"
        judgement.reasons.append("runs under different flags measured different things")


def _weigh_failures(judgement: Judgement, new: Side) -> None:
    """Judging only the trials that survived would pass a system that crashes half of the time."""
    key = judgement.key
    if failures := new.failures_of(key):
        judgement.reasons.append(f"{counted(len(failures), 'new trial')} failed: {failures[0].reason}")
        if judgement.verdict in PASSING:
            judgement.verdict = "inconclusive"
    elif judgement.verdict == "missing":
        left_out = new.nodes[key.node].left_out.get(key.platform) if key.node in new.nodes else None
        judgement.reasons.append(f"left out: {left_out}" if left_out else "the new side did not measure it")


def _notes(base: Side, new: Side, pairs: list[Pair], rules: list[Rule]) -> list[str]:
    notes = [
        f"{rule.place} matches no judged metric." for rule in rules if not any(rule.matches(each.key) for each in pairs)
    ]
    workloads = {(pair.key.platform, pair.key.benchmark, pair.key.case) for pair in pairs}
    if extra := sorted({(each.key.platform, each.key.benchmark, each.key.case) for each in new.series} - workloads):
        notes.append(f"Measured on the new side, and not judged: {abridged([joined(*each) for each in extra])}.")
    if unjudged := {each.key.metric for each in base.series} - {pair.key.metric for pair in pairs}:
        notes.append(f"{counted(len(unjudged), 'other metric')} of the base went unjudged; --metric chooses them.")
    if any(as_latency(pair.key.metric) != pair.key.metric for pair in pairs) and not (
        base.is_current and new.is_current
    ):
        notes.append("fio's *_completion_* metrics are those that an earlier isobench called *_latency_*.")
    for name, side in (("base", base), ("new", new)):
        nodes = side.nodes.values()
        if failed := sum(side.platform in (None, each.platform) for node in nodes for each in node.failures):
            notes.append(f"The {name} side has {counted(failed, 'failed trial')}; `isobench report` gives the reasons.")
        if unfinished := sum(max(node.planned - node.finished, 0) for node in nodes):
            notes.append(f"The {name} side lacks {counted(unfinished, 'planned trial')}.")
    return notes
