"""Whether a node's metrics keep to their floors and ceilings, by the interval of each median."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from isobench.reading.campaigns.nodes import Node
from isobench.reading.flags import MEANINGS
from isobench.reading.series import Key, Series, grouped, representative
from isobench.statistics.comparability import RunConditions, comparability
from isobench.statistics.estimates import medians
from isobench.text import amount, counted, joined
from isobench.validation.checks import FAIL, INCONCLUSIVE, PASS, SKIPPED, Check
from isobench.validation.limits import Bound, Limit, in_force, names_any, read_limits
from isobench.validation.policy import Policy
from isobench_model.schedule import FEWEST_RUNS
from isobench_model.spelling import spelling
from isobench_model.units import usual_direction

_A_LIMIT = RunConditions("the limit")  # it stands for runs without any flag


class Limited(NamedTuple):
    series: Series
    bounds: list[Bound]
    status: str
    detail: str

    def is_settled_by(self, low: float, high: float) -> bool:
        return all(each.admits(low, self.series.unit) == each.admits(high, self.series.unit) for each in self.bounds)


def limit_checks(name: str, node: Node, series: list[Series], policy: Policy) -> Iterator[Check]:
    passed_over: list[Check] = []
    for limit in read_limits(policy.limits.items()):
        keys, cause = _reach(limit, series)
        if cause:
            yield Check(name, "", f"limit {limit.name}", FAIL, cause)
        passed_over += _passed_over(name, node, limit, keys, policy.required)
    yield from dict.fromkeys(passed_over)
    judged = list(judged_limits(series, policy))
    for each in judged:
        key = each.series.key
        what = f"limit {joined(key.benchmark, key.case, key.metric)}"
        yield Check(name, key.platform, what, each.status, each.detail)
    if policy.limits and not policy.baselines:
        for platform in sorted(node.platforms.keys() - {each.series.key.platform for each in judged}):
            yield Check(name, platform, "performance", SKIPPED, "No limit applies to it, and there is no baseline.")


def judged_limits(series: list[Series], policy: Policy) -> Iterator[Limited]:
    applying = grouped((key, limit) for limit in read_limits(policy.limits.items()) for key in _reach(limit, series)[0])
    by_key = grouped((each.key, each) for each in series)
    for key in sorted(applying):
        bounds = in_force(applying[key])
        yield Limited(representative(by_key[key]), bounds, *_judged(by_key[key], bounds))


def _reach(limit: Limit, series: list[Series]) -> tuple[list[Key], str]:
    """The series that it judges, or else why there are none."""
    in_scope = [each for each in series if limit.covers(each.key.platform, each.key.benchmark, each.key.case)]
    named = [each for each in in_scope if names_any(limit.metric, [each.key.metric])]
    if cause := limit.misfit({each.unit for each in named}) if named else _why_unmeasured(limit, in_scope):
        return [], cause
    return list(dict.fromkeys(each.key for each in named if each.unit in limit.units)), ""


def _why_unmeasured(limit: Limit, in_scope: list[Series]) -> str:
    if not in_scope:
        return f"Nothing was measured for {' / '.join(limit.scope) or 'it'}, so it could not be judged."
    offer = spelling(limit.metric, sorted({each.key.metric for each in in_scope}))
    return f"No case measured {limit.metric}, so it could not be judged. {offer}"


def _passed_over(name: str, node: Node, limit: Limit, keys: list[Key], required: list[str]) -> Iterator[Check]:
    """Platforms that lack a case in which the limit judges others, as when they cannot run it."""
    measured = {(key.platform, key.benchmark, key.case) for key in keys}
    for platform in sorted(node.platforms):
        for benchmark, case in sorted({each[1:] for each in measured}):
            if limit.covers(platform, benchmark, case) and (platform, benchmark, case) not in measured:
                why = [node.unsupported.get((platform, each)) for each in (benchmark, f"{benchmark} {case}")]
                detail = " ".join(filter(None, ["It was not measured.", *why, "To accept this, narrow the limit."]))
                status = FAIL if platform in required else SKIPPED
                yield Check(name, platform, f"limit {joined(benchmark, case, limit.metric)}", status, detail)


def _judged(siblings: list[Series], bounds: list[Bound]) -> tuple[str, str]:
    series = representative(siblings)
    [(median, low, high, _)] = medians([series])
    runs, unit = len(series.values), series.unit
    within = f" [{amount(low, unit)}, {amount(high, unit)}]" if runs >= FEWEST_RUNS else ""
    figures = (
        f"The median of {counted(runs, 'run')} is {amount(median, unit)}{within}, and it must"
        f" be {' and '.join(bound.text for bound in bounds)}."
    )
    status, reason = _verdict(series, siblings, bounds, low, high)
    noise = "Some runs are noisy." if 0 < sum(series.noisy) < runs else ""
    return status, " ".join(filter(None, [figures, reason, noise]))


def _verdict(series: Series, siblings: list[Series], bounds: list[Bound], low: float, high: float) -> tuple[str, str]:
    # A client that is the bottleneck lowers a rate and raises a time. What it does to anything else is unknown.
    conditions = replace(RunConditions.of("it", series, siblings), better=usual_direction(series.unit))
    rule = comparability(_A_LIMIT, conditions)
    flags = " ".join(f"It is {flag}: {MEANINGS.get(flag, '')}" for flag in sorted(conditions.flags))
    if rule.no_verdict:
        return INCONCLUSIVE, flags
    if len(series.values) < FEWEST_RUNS:
        return INCONCLUSIVE, f"An interval takes {FEWEST_RUNS} runs. Raise campaign_repetitions."
    admitted = [[bound.admits(end, series.unit) for end in rule.bounds(low, high)] for bound in bounds]
    if not all(map(any, admitted)):
        return FAIL, flags
    if not all(map(all, admitted)):
        return INCONCLUSIVE, flags or "The limit lies within the interval, which more campaign_repetitions narrow."
    return (INCONCLUSIVE, f"{conditions.left_out}.") if conditions.left_out else (PASS, flags)
