"""Judges every pair of series, and says why where the verdict is not plain."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from isobench.comparability import Evidence
from isobench.errors import InputError
from isobench.gate import advice
from isobench.gate.differences import Difference, setup_differences
from isobench.gate.methods import mismatch
from isobench.gate.notes import notes
from isobench.gate.pairing import Pair, pair_series
from isobench.gate.reference import BASE, NEW, Reference, reference
from isobench.gate.rule import Figures, enough_runs, fewest_runs, judge
from isobench.gate.shift import DEFAULT_SHIFT, learn
from isobench.gate.sides import Side, load_sides
from isobench.gate.tolerances import (
    DEFAULT_TOLERANCE,
    WIDEST_DERIVED,
    Rule,
    as_percentage,
    covering_margin,
    match_rules,
    read_rules,
    tolerance_for,
)
from isobench.series import Key, Series, grouped, representative
from isobench.tails import new_tails
from isobench.text import abridged, counted, joined
from isobench.units import usual_direction

PASSING = ("same", "better")
EXIT_CODES = {"pass": 0, "fail": 1, "inconclusive": 3}


@dataclass
class Judgement:
    key: Key
    tolerance: float
    better: str
    verdict: str = "missing"
    ratio: float = math.nan
    low: float = math.nan
    high: float = math.nan
    covering: float = math.nan
    """The tolerance that these sides would need, if nothing changed between them."""
    reasons: list[str] = field(default_factory=list)

    def withhold(self, verdicts: Sequence[str], reason: str) -> None:
        self.reasons.append(reason)
        if self.verdict in verdicts:
            self.verdict = "inconclusive"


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
        for each in self.judgements:
            if math.isnan(each.covering):
                cause = "; ".join(each.reasons) or "it has values of zero"
                raise InputError(f"no tolerance can be derived for {_name(each.key)}: {cause}")
        if wide := [each for each in self.judgements if each.covering > max(WIDEST_DERIVED, each.tolerance)]:
            wide.sort(key=lambda each: -each.covering)
            names = abridged([f"{_name(each.key)} ({as_percentage(each.covering)})" for each in wide], 3)
            raise InputError(
                f"a tolerance over {WIDEST_DERIVED:.0%} would pass anything, and it would take one for {names}; "
                "the sides are not alike, or vary too much: measure them again, or choose other metrics with --metric"
            )
        return {each.key: max(each.covering, each.tolerance) for each in self.judgements}


def compare_paths(
    bases: Sequence[Path],
    new: Path | None = None,
    *,
    base_platform: str | None = None,
    new_platform: str | None = None,
    tolerance: float = DEFAULT_TOLERANCE,
    tolerances: Path | None = None,
    metrics: Sequence[str] = (),
    shift: float | None = None,
) -> Comparison:
    rules = read_rules(tolerances) if tolerances else []
    base_sides, new_side = load_sides(bases, new, base_platform, new_platform)
    if shift is None:  # the platforms of one campaign take turns, and share whatever shift it had
        shift = 0 if [each.path for each in base_sides] == [new_side.path] else DEFAULT_SHIFT
    return compare_sides(base_sides, new_side, tolerance, rules, metrics, shift)


def compare_sides(
    bases: Sequence[Side], new: Side, tolerance: float, rules: list[Rule], metrics: Sequence[str], shift: float
) -> Comparison:
    pairs = pair_series(bases, new, metrics)
    matched, unused = match_rules(rules, [pair.key for pair in pairs])
    judgements = [
        _begin(pair, rule.tolerance if rule else tolerance) for pair, rule in zip(pairs, matched, strict=True)
    ]
    present = []
    for judgement, pair in zip(judgements, pairs, strict=True):
        if pair.new:
            present.append(_Judged(judgement, reference(pair, new), representative(pair.new), pair.new))
        else:
            _explain_absence(judgement, pair, new)
    _apply_statistics([each for each in present if not each.base.rule.unlike], len(present), shift)
    for each in present:
        _weigh_evidence(each, new)
    judgements += _never_measured(new, judgements, tolerance)
    return Comparison(judgements, setup_differences(bases, new), notes(bases, new, pairs, unused))


@dataclass(frozen=True)
class _Judged:
    judgement: Judgement
    base: Reference
    new: Series
    siblings: list[Series]


def _begin(pair: Pair, tolerance: float) -> Judgement:
    series = pair.all_series
    judgement = Judgement(pair.key, tolerance, next((each.better for each in series if each.better), ""))
    if not judgement.better and (usual := usual_direction(series[0].unit)):
        judgement.better = usual
        judgement.reasons.append(f"`better` is empty, and from the unit {usual} is taken as better")
    if copies := sum(each.copies for each in series):
        judgement.reasons.append(f"{counted(copies, 'copied row')} left out")
    if any(each.renumbered for each in series):
        judgement.reasons.append("runs share a repetition number; check for a missing `case`")
    return judgement


def _apply_statistics(judged: list[_Judged], metrics: int, assumed_shift: float) -> None:
    if not judged:
        return
    shifts = learn([each.base.levels for each in judged], assumed_shift)
    sizes = (((len(each.base.runs.values), len(each.new.values)), row) for row, each in enumerate(judged))
    for (base_runs, new_runs), rows in grouped(sizes).items():
        alike = [judged[row] for row in rows]
        figures, verdicts = judge(
            np.stack([each.base.runs.values for each in alike]),
            np.stack([each.new.values for each in alike]),
            np.array([each.judgement.tolerance for each in alike]),
            np.array([each.judgement.better for each in alike]),
            shifts[rows],
            metrics,
        )
        for each, verdict, row in zip(alike, verdicts.tolist(), np.column_stack(figures).tolist(), strict=True):
            each.judgement.verdict = verdict
            _record(each, Figures(*row), enough_runs(base_runs, new_runs, metrics), metrics)
    tails = new_tails([(each.base.runs, each.new) for each in judged], [each.judgement.tolerance for each in judged])
    for each, found in zip(judged, tails, strict=True):
        judgement, tail = each.judgement, found.worse(each.judgement.better)
        # Where all runs have moved that far, it is no tail.
        apart = not math.isclose(tail, judgement.ratio, rel_tol=judgement.tolerance)
        if not math.isnan(tail) and (judgement.verdict in PASSING or (apart and judgement.verdict != "worse")):
            judgement.withhold(PASSING, advice.of_a_tail(tail))


def _record(judged: _Judged, figures: Figures[float], enough: bool, metrics: int) -> None:
    judgement, baselines = judged.judgement, len(judged.base.levels)
    judgement.ratio, judgement.low, judgement.high = figures.ratio, figures.low, figures.high
    runs = len(judged.base.runs.values), len(judged.new.values)
    if not enough:
        needed = fewest_runs(metrics)
        judgement.reasons.append(f"{runs[0]} and {runs[1]} runs are too few; each side needs at least {needed}")
        return
    if figures.low > 0 and figures.high < math.inf and not judged.base.rule.untrusted:
        margin = covering_margin(figures.ratio, figures.low, figures.high)
        judgement.covering = tolerance_for(max(margin, figures.needed_margin * (baselines > 1)), judgement.better)
    if judgement.verdict == "inconclusive" and not judged.base.rule.no_verdict:
        judgement.reasons.append(
            advice.why_undecided(figures, judgement.tolerance, judgement.better, min(runs), baselines)
        )


def _weigh_evidence(judged: _Judged, new: Side) -> None:
    judgement, base, rule = judged.judgement, judged.base, judged.base.rule
    judgement.reasons += base.remarks
    if rule.no_verdict:
        judgement.verdict = "inconclusive"
        judgement.reasons.append(advice.of_unfit_runs(rule))
        if rule.no_ratio:
            judgement.ratio = judgement.low = judgement.high = math.nan
    elif rule.limited:
        may_be_better = rule.may_be_higher == (judgement.better == "higher")
        bound = f"{rule.limited}, so the new side may do {'better' if may_be_better else 'worse'} than this ratio says"
        judgement.withhold(["worse"] if may_be_better else PASSING, bound)
    if not rule.unlike and (shared := sorted(base.runs.condition & judged.new.condition)) and not rule.limited:
        judgement.reasons.append(f"both sides are {', '.join(shared)}")
    for name, noisy in ((BASE, base.runs.noisy), (NEW, judged.new.noisy)):
        if 0 < sum(noisy) < len(noisy):
            judgement.reasons.append(f"some runs of {name} are noisy")
    cause = new.first_failure(judgement.key) if judged.new.failed or judged.new.retried else ""
    left_out = Evidence.of(NEW, judged.new, judged.siblings).left_out
    unfinished = new.gap_of(Key("", judgement.key.node, "", "", "", ""))
    for reason in filter(
        None, [base.left_out, left_out + (cause and f": {cause}"), unfinished and unfinished.sentence]
    ):
        judgement.withhold(PASSING, reason)


def _explain_absence(judgement: Judgement, pair: Pair, new: Side) -> None:
    key, (base, series) = pair.key, pair.bases[0]
    if changed := mismatch(base, series[0], new, key, None):
        judgement.withhold(["missing"], changed)
    if gap := new.gap_of(key):
        judgement.verdict = "missing"
        judgement.reasons.append(gap.reason)
    elif not changed:
        left_out = new.nodes[key.node].left_out.get(key.platform) if key.node in new.nodes else None
        judgement.reasons.append(f"left out: {left_out}" if left_out else "the new side did not measure it")


def _never_measured(new: Side, judgements: list[Judgement], tolerance: float) -> list[Judgement]:
    """Nodes and cases with no result at all, which no pair shows as missing, since the base lacks them too."""
    shown = {new.gap_of(each.key) for each in judgements if each.verdict == "missing"}
    measured = {each.key.node for each in new.series}
    return [
        Judgement(Key("", gap.node, gap.benchmark, gap.case, "", gap.platform), tolerance, "", reasons=[gap.reason])
        for gap in new.gaps
        if gap not in shown and (gap.platform or gap.node not in measured)
    ]


def _name(key: Key) -> str:
    return joined(key.platform, key.benchmark, key.case, key.metric)
