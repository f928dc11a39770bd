"""The settings of a plan's cases, as a claims file names them."""

import re
from collections.abc import Iterator

from isobench.claims import absence
from isobench.claims.study import Experiment, Study
from isobench.claims.wanted_values import comparable
from isobench.reading.campaigns.nodes import Node
from isobench_model.plan import Case, Plan
from isobench_model.sizes import size_label


def settings_of(case: Case, plan: Plan) -> dict[str, object]:
    sandbox = plan.sandbox_for(case)
    return {
        "vcpus": sandbox.vcpus,
        "memory": sandbox.memory or "unlimited",
        "instances": 1 + len(sandbox.more_instances),
        "spare_cpus": len(sandbox.spare_cpus),
        "host_cpus": len(sandbox.cpus),
        "huge_pages": sandbox.huge_pages,
        "reset": plan.reset,
        "duration": float(case.duration),
        **({"scenario": case.tenants.scenario, "capacity": case.tenants.capacity} if case.tenants else {}),
        **case.settings,
    }


def settings_compared(
    experiment: Experiment, cases: list[Case], plan: Plan
) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each setting, with the paper's values and those that were planned."""
    settings = [settings_of(case, plan) for case in cases]
    for key, paper in experiment.settings.items():
        yield key, paper, list(dict.fromkeys(shown(each[key], paper[0]) for each in settings if key in each))


def unswept(study: Study, name: str, node: Node) -> dict[str, list[str]]:
    """By setting, the values of the paper's sweep without which the experiment ran."""
    if not (cases := absence.planned_cases(node, name)) or not node.plan:
        return {}
    lacking = {
        key: [value for value in paper if comparable(value) not in map(comparable, here)]
        for key, paper, here in settings_compared(study.experiments[name], cases, node.plan)
        if len(paper) > 1
    }
    return {key: values for key, values in lacking.items() if values}


def shown(value: object, like: str) -> str:
    """As a size, if the text beside which it will stand ends in one."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float) and re.search(r"(^| )[\d.]+ ?[kmgt]i?b?$", like, re.IGNORECASE) and value >= 1:
        return size_label(int(value))
    return f"{value:.12g}" if isinstance(value, float) else str(value)
