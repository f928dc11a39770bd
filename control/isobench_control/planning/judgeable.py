"""Tells, before a study runs, which of its claims can get a firm verdict on this node."""

from pathlib import Path
from typing import TYPE_CHECKING

from isobench.interface.studies import read_study
from isobench_control.config.variables import Json
from isobench_control.planning.feasibility import IN_THE_OTHER_CAMPAIGN
from isobench_control.workloads.studies import StudyPlan
from isobench_model.plan import Plan

if TYPE_CHECKING:
    from isobench.interface.outlooks import Outlook


def foresee(study: StudyPlan, plan: Plan, provenance: Json) -> list["Outlook"]:
    from isobench.interface.outlooks import outlooks  # it loads pandas

    return outlooks(read_study(Path(study.file)), plan, provenance)


def unread_cases(plan: Plan, found: list["Outlook"]) -> set[str]:
    """The keys of those that no claim which can be judged reads."""
    return {case.key for case in plan.cases}.difference(*(each.cases for each in found))


def describe(found: list["Outlook"]) -> str:
    own = [each for each in found if IN_THE_OTHER_CAMPAIGN not in each.obstacles]
    others = f"; {len(found) - len(own)} more are the study's other campaign's" if len(own) < len(found) else ""
    return "\n".join(
        [
            f"{sum(not each.why_not for each in own)} of {len(own)} claims can be judged on this node{others}",
            *(f"  judgeable      {each.claim}" for each in own if not each.why_not),
            *(f"  not judgeable  {each.claim}: {each.why_not}" for each in own if each.why_not),
        ]
    )
