"""The verdict on each claim."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

import numpy as np

from isobench.claims import preconditions
from isobench.claims.results import WEIGHTED, Results, Sample, Unmeasured, combined
from isobench.claims.study import EACH, EVERY_CASE, OVERLAP, UNION, Check, Claim, Selector
from isobench.reading.flags import EMULATED
from isobench.reading.observers.reached_code import ReachedCode
from isobench.reading.series import grouped
from isobench.statistics.comparability import Comparability, RunConditions, comparability
from isobench.statistics.estimates import medians, ratios
from isobench.statistics.summary import NODES_DIFFER
from isobench.statistics.tails import own_tails
from isobench.text import counted, interval, number
from isobench_model.schedule import FEWEST_RUNS

VERDICTS = ("reproduced", "contradicted", "inconclusive", "not measured")
REPRODUCED, CONTRADICTED, INCONCLUSIVE, NOT_MEASURED = VERDICTS
NO_INTERVAL, OTHER_METHOD = "no interval", "other method"


@dataclass(frozen=True)
class Outcome:
    check: Check
    case: str
    verdict: str
    why: str = ""
    estimate: float = math.nan
    low: float = math.nan
    high: float = math.nan
    unit: str = ""
    flags: frozenset[str] = frozenset()
    runs: int = 0
    is_open: bool = False
    """Whether more runs could settle it."""

    @property
    def subject(self) -> str:
        """What was compared, with what both sides share said once."""
        sides = [_words(each, self.case) for each in self.check.sides]
        shared = [word for word in sides[0] if all(word in side for side in sides)]
        own = [" ".join(word for word in side if word not in shared) for side in sides]
        return ": ".join(filter(None, [" ".join(shared), " / ".join(filter(None, own))]))

    @property
    def figure(self) -> str:
        bounds = "" if math.isnan(self.low) else interval(self.low, self.high)
        return "" if math.isnan(self.estimate) else " ".join(filter(None, [number(self.estimate), self.unit, bounds]))

    @property
    def sentence(self) -> str:
        if self.verdict == NOT_MEASURED:
            return f"{self.why} {self.subject} is {self.figure}." if self.figure else self.why
        if math.isnan(self.estimate):
            return f"{self.subject} should be {self.check.condition.text}. {self.why}"
        return f"{self.subject} is {self.figure}, and should be {self.check.condition.text}. {self.why}".strip()


@dataclass(frozen=True)
class Verdict:
    claim: Claim
    verdict: str
    reason: str
    outcomes: list[Outcome]

    @property
    def flags(self) -> list[str]:
        return sorted({flag for each in self.outcomes for flag in each.flags})

    @property
    def by_platform(self) -> dict[str, str]:
        """The verdict of each platform's own checks, where any of them was measured."""
        own = grouped((each.check.of.platform, each) for each in self.outcomes)
        return {name: verdict for name, each in own.items() if (verdict := _together(each)) != NOT_MEASURED}

    @property
    def differs_by_platform(self) -> bool:
        return any(each != self.verdict for each in self.by_platform.values())


def judge(claim: Claim, results: Results) -> Verdict:
    if claim.unmeasurable:
        return Verdict(claim, NOT_MEASURED, claim.unmeasurable, [])
    found = [_held_to_the_method(each, claim, results) for check in claim.checks for each in outcomes(check, results)]
    verdict, unmeasured = _together(found), [each for each in found if each.verdict == NOT_MEASURED]
    if verdict == NOT_MEASURED:
        return Verdict(claim, verdict, next((each for each in found if each.figure), found[0]).sentence, found)
    first = next(each for wanted in (verdict, REPRODUCED) for each in found if each.verdict == wanted)
    sentences = [first.sentence]
    if len(found) > 1 and (holding := sum(each.verdict == REPRODUCED for each in found)):
        sentences.append(f"{holding} of {len(found)} checks hold.")
    if unmeasured:
        sentences.append(f"Not measured: {counted(len(unmeasured), 'check')}. {unmeasured[0].why}")
    return Verdict(claim, verdict, " ".join(sentences), found)


def _together(found: list[Outcome]) -> str:
    verdicts = {each.verdict for each in found}
    if CONTRADICTED in verdicts:
        return CONTRADICTED
    return verdicts.pop() if len(verdicts) == 1 else INCONCLUSIVE


def _held_to_the_method(outcome: Outcome, claim: Claim, results: Results) -> Outcome:
    """It keeps its figure, but no firm verdict, if the set-up lacked something that the paper's had."""
    if outcome.verdict == NOT_MEASURED:
        return outcome
    if why := preconditions.unmet_need(claim, results.sources):
        return replace(outcome, verdict=NOT_MEASURED, why=why, is_open=False)
    for side in outcome.check.sides:
        if why := results.why_unlike_the_paper(side, claim.name):
            also = outcome.why if outcome.verdict == INCONCLUSIVE else ""
            flags = outcome.flags | {OTHER_METHOD}
            return replace(outcome, verdict=INCONCLUSIVE, why=f"{why} {also}".strip(), flags=flags, is_open=False)
    return outcome


def outcomes(check: Check, results: Results) -> list[Outcome]:
    try:
        return list(_outcomes(check, results))
    except Unmeasured as why:
        return [Outcome(check, "", NOT_MEASURED, str(why))]


def measured(selector: Selector, results: Results) -> Sample:
    """All its cases as one."""
    return _merged([selector], [results.samples(selector)], results)[0]


def _outcomes(check: Check, results: Results) -> Iterator[Outcome]:
    sides = check.sides
    samples = [results.samples(each) for each in sides]
    if any(each.over != EACH for each in sides) or not _same_cases(sides):
        yield _compared(check, "", _merged(sides, samples, results))
        return
    for case in dict.fromkeys(case for each in samples for case in each):
        if lacking := [side for side, each in zip(sides, samples, strict=True) if case not in each]:
            yield Outcome(check, case, NOT_MEASURED, results.why_absent(replace(lacking[0], case=case)))
        else:
            yield _compared(check, case, [each[case] for each in samples])


def _merged(sides: list[Selector], samples: list[dict[str, Sample]], results: Results) -> list[Sample]:
    if sides[0].over in (UNION, OVERLAP):
        return _united(sides, samples, results)
    if _same_cases(sides):  # a mean over fewer cases would be another quantity
        for side, own in zip(sides, samples, strict=True):
            if lacking := [case for each in samples for case in each if case not in own]:
                raise Unmeasured(results.why_absent(replace(side, case=lacking[0])))
    return [combined(list(each.values()), side.over) for side, each in zip(sides, samples, strict=True)]


def _united(sides: list[Selector], samples: list[dict[str, Sample]], results: Results) -> list[Sample]:
    """Over the cases that every side has."""
    totals = [each[side.case] for side, each in zip(sides, samples, strict=True) if side.case in each]
    if sides[0].over == UNION and len(totals) == len(sides) and not results.sources:  # a CSV may state them
        return totals
    reaches = [results.reaches(side) for side in sides]
    if not (shared := set(reaches[0]).intersection(*reaches, *samples)):
        raise Unmeasured("This check needs the names of the lines or functions. Give the campaign's folder, not a CSV.")
    sets: list[ReachedCode] = [reduce(or_, (each[case] for case in shared)) for each in reaches]
    if sides[0].over == OVERLAP:
        sets = [sets[0] & sets[1], sets[1]]
    flags = reduce(or_, (each[case].flags for each in samples for case in shared))
    evidence = [reduce(or_, (each[case].evidence for case in sorted(shared))) for each in samples]
    size, unit = (results.weight, "ratio") if sides[0].metric.lower() == WEIGHTED else (len, "count")
    return [
        Sample(np.array([float(size(each))]), np.ones(1), unit, flags, True, own)
        for each, own in zip(sets, evidence, strict=True)
    ]


def _compared(check: Check, case: str, samples: list[Sample]) -> Outcome:
    if samples[0].unit != samples[-1].unit:
        raise Unmeasured(f"A value in {samples[0].unit} cannot be compared with one in {samples[-1].unit}.")
    flags = reduce(or_, (each.flags for each in samples))
    rule = _rule(check, samples)
    if check.to and rule.no_ratio:
        return Outcome(check, case, INCONCLUSIVE, f"There is no ratio, because {rule.no_ratio}.", flags=flags)
    [(estimate, low, high, nodes_differ)] = ratios([(samples[1], samples[0])]) if check.to else medians(samples)
    flags |= {NODES_DIFFER} if nodes_differ else set()
    if math.isnan(estimate):
        raise Unmeasured("Negative values have no ratio.")
    few = [each for each in samples if len(each.values) < FEWEST_RUNS]
    if few:
        low = high = math.nan
    if short := [len(each.values) for each in few if not each.stands_alone]:
        holds, why = None, f"A verdict needs {FEWEST_RUNS} runs, and this has {counted(min(short), 'run')}."
    elif few:
        holds, why = check.condition.settled_by(*rule.bounds(estimate, estimate)), "There is no interval."
        flags |= {NO_INTERVAL}
    else:
        holds = check.condition.settled_by(*rule.bounds(low, high))
        why = "The interval lies on both sides of the threshold." if holds is None else ""
    if holds is None and rule.limited and not short:
        why = f"The ratio is only an upper or a lower bound, because {rule.limited}."
    if holds and check.to and (tail := _stray_tail(check, estimate, *samples)):
        holds, why = None, tail
    is_open = holds is None and check.condition.settled_by(*rule.bounds(estimate, estimate)) is not None
    if unfit := rule.no_verdict or next(filter(None, (each.evidence.left_out for each in samples)), ""):
        holds, why = None, f"No verdict is possible, because {unfit}."
        is_open = rule.is_only_noisy and not any(each.evidence.left_out for each in samples)
    if EMULATED in flags:
        holds, is_open = None, False
        why = "The CPU was emulated, so this result cannot confirm or contradict the claim."
    verdict = {True: REPRODUCED, False: CONTRADICTED, None: INCONCLUSIVE}[holds]
    unit = "" if check.to or samples[0].unit in ("ratio", "count") else samples[0].unit
    runs = min(len(each.values) for each in samples)
    return Outcome(check, case, verdict, why, estimate, low, high, unit, flags, runs, is_open)


def _rule(check: Check, samples: list[Sample]) -> Comparability:
    if not check.to:  # the value is held against the paper's, which has only the implied flags
        return comparability(RunConditions("the paper"), samples[0].evidence)
    subject, other = (each.evidence for each in samples)
    if check.of.platform == check.to.platform:  # two cases, whose settings are meant to differ
        subject, other = replace(subject, name="one side", settings=frozenset()), replace(other, name="the other")
    return comparability(other, subject)


def _stray_tail(check: Check, ratio: float, subject: Sample, other: Sample) -> str:
    """A claim must hold for a tail or a second mode too, if only one side has it."""
    ours, theirs = own_tails([(other, subject), (subject, other)])
    for sample, strays in (
        (subject, [ratio * each for each in ours]),
        (other, [ratio / each for each in theirs if each]),
    ):
        for each in strays:
            if not math.isnan(each) and not check.condition.settled_by(each, each):
                return f"Some of {sample.evidence.name}'s runs form a tail or a second mode, at {number(each)}."
    return ""


def _same_cases(sides: list[Selector]) -> bool:
    return len({(each.experiment, each.case) for each in sides}) == 1


def _words(selector: Selector, case: str) -> list[str]:
    cases = case or selector.case
    over = "" if selector.over == EACH else f"({selector.over})"
    words = [selector.experiment, "" if cases == EVERY_CASE else cases, selector.metric, over, selector.platform]
    return list(filter(None, words))
