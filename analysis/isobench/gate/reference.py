"""What a new series is held against: the runs of those baselines with which it may be compared."""

from dataclasses import dataclass

import numpy as np

from isobench.gate.method_change import mismatch, setup_difference
from isobench.gate.pairing import Pair
from isobench.gate.sides import Side
from isobench.reading.series import Series, pooled, representative
from isobench.statistics.comparability import Comparability, RunConditions, comparability
from isobench.statistics.ratio import logarithms

NEW, BASE = "the new side", "the base"


@dataclass(frozen=True)
class Reference:
    runs: Series
    levels: list[float]
    """The logarithm of each baseline's median."""
    rule: Comparability
    left_out: str
    """Which of its runs were set apart."""
    remarks: list[str]


@dataclass(frozen=True)
class Candidate:
    side: Side
    series: Series
    evidence: RunConditions
    rule: Comparability

    @property
    def distance(self) -> tuple[bool, bool, int]:
        """The less it is, the more a comparison with this baseline can show."""
        return bool(self.rule.unlike), bool(self.rule.untrusted), self.rule.may_be_lower + self.rule.may_be_higher


def candidates_of(pair: Pair, new: Side, base_name: str = BASE, new_name: str = NEW) -> list[Candidate]:
    """Each baseline, with what the rule for comparing says of it."""
    judged = representative(pair.new)
    evidence = RunConditions.of(new_name, judged)
    return [_candidate(base_name, side, series, new, judged, evidence) for side, series in pair.bases]


def reference(pair: Pair, new: Side) -> Reference:
    judged, candidates = representative(pair.new), candidates_of(pair, new)
    # Where no baseline can bear a verdict, the nearest says why.
    nearest = min(each.distance for each in candidates)
    kept = [each for each in candidates if each.distance == nearest]
    remarks = [
        f"{each.side.path.name} is left out, as {each.rule.no_verdict or each.rule.limited}"
        for each in candidates
        if each.distance != nearest
    ]
    if len(distinct := _distinct(kept, judged)) < len(kept):
        remarks.append("a baseline was left out because its values are a copy of another input's")
    remarks += filter(
        None, dict.fromkeys(setup_difference(each.series, judged) for each in kept if not each.rule.unlike)
    )
    several = len(distinct) > 1
    levels = [float(np.median(logarithms(each.series.values))) if several else 0.0 for each in distinct]
    # Its failed trials are no fault of the new side's.
    set_apart = RunConditions(BASE, set_apart=sum(each.evidence.set_apart for each in distinct))
    return Reference(pooled([each.series for each in distinct]), levels, kept[0].rule, set_apart.left_out, remarks)


def _candidate(
    name: str, side: Side, series: list[Series], new: Side, judged: Series, theirs: RunConditions
) -> Candidate:
    chosen = representative(series)
    evidence = RunConditions.of(name, chosen, series)
    changed = mismatch(side, chosen, new, judged.key, judged)
    return Candidate(side, chosen, evidence, Comparability(changed) if changed else comparability(evidence, theirs))


def _distinct(candidates: list[Candidate], judged: Series) -> list[Candidate]:
    """A campaign and its own CSV would show no shift at all. Runs that are all equal are a count, and no copy."""
    if len(candidates) == 1:
        return candidates
    seen, kept = {np.sort(judged.values).tobytes()}, []
    for each in candidates:
        runs = np.sort(each.series.values)
        if runs[0] == runs[-1] or runs.tobytes() not in seen:
            kept.append(each)
        seen.add(runs.tobytes())
    return kept or candidates[:1]
