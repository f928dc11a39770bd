"""Which claims a plan can settle, before any of its trials has run."""

from collections.abc import Mapping
from typing import NamedTuple

from isobench.claims import absence, preconditions
from isobench.claims.study import OVERLAP, UNION, Check, Claim, Study
from isobench.reading.campaigns.campaign import unstarted_node
from isobench.reading.campaigns.nodes import Node
from isobench_model.plan import Plan
from isobench_model.schedule import FEWEST_RUNS


class Outlook(NamedTuple):
    claim: str
    obstacles: list[str]
    """For each check, why it can have no firm verdict, or nothing."""
    cases: frozenset[str]
    """The keys of those that its other checks read. Only they can be worth more than the least number of runs."""

    @property
    def why_not(self) -> str:
        """Empty if the claim can come out both ways."""
        first, clear = next(filter(None, self.obstacles), ""), self.obstacles.count("")
        return f"{first} {clear} of its {len(self.obstacles)} checks can be judged." if first and clear else first


def outlooks(study: Study, plan: Plan, provenance: Mapping[str, object]) -> list[Outlook]:
    node = unstarted_node(plan.node, plan, {"node": provenance}, "the node's provenance")
    return [_outlook(study, claim, node) for claim in study.claims]


def _outlook(study: Study, claim: Claim, node: Node) -> Outlook:
    obstacles = [_obstacle(study, claim, check, node) for check in claim.checks]
    sides = (side for check, why in zip(claim.checks, obstacles, strict=True) if not why for side in check.sides)
    cases = frozenset(case.key for side in sides for case in absence.selected_cases(node, side))
    return Outlook(claim.name, obstacles or [claim.unmeasurable], cases)


def _obstacle(study: Study, claim: Claim, check: Check, node: Node) -> str:
    if why := next(filter(None, (absence.why_unplanned(study, node, side) for side in check.sides)), ""):
        return why
    unmet = (preconditions.unmet(study, claim.name, side, [node], is_a_stand_in=False) for side in check.sides)
    if why := preconditions.unmet_need(claim, [node]) or next(filter(None, unmet), ""):
        return why
    for side in check.sides:
        if node.platforms[absence.planned_word(study, node, side.platform) or ""].emulated:
            return f"{side.platform}'s CPU would be emulated."
    if node.plan and node.plan.repetitions < FEWEST_RUNS and check.of.over not in (UNION, OVERLAP):
        return f"A verdict on anything but a count needs {FEWEST_RUNS} runs, and the plan has {node.plan.repetitions}."
    return ""
