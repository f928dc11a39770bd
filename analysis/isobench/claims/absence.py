"""Why a study has no measurement of something, from the plans and the journals."""

from isobench.claims.study import Selector, Study, fits, parents, split_case
from isobench.reading.campaigns.nodes import Failure, Node
from isobench_model.plan import Case


def matches(selector: Selector, planned: str) -> bool:
    experiment, case = split_case(planned)
    return experiment == selector.experiment and (fits(case, selector.case) or fits(case, parents(selector.case)))


def matches_whole(selector: Selector, planned: str) -> bool:
    experiment, case = split_case(planned)
    return experiment == selector.experiment and fits(case, selector.case)


def failures(study: Study, sources: list[Node], selector: Selector) -> list[Failure]:
    words = study.platforms[selector.platform].words
    own = [
        each for node in sources for each in node.failures if each.platform in words and matches(selector, each.case)
    ]
    # One whose name only starts like the selector's is its case only if no planned case has the whole name.
    if any(matches_whole(selector, name) for node in sources for _, name in node.cases):
        return [each for each in own if matches_whole(selector, each.case)]
    return own


def planned_cases(node: Node, experiment: str) -> list[Case]:
    return [case for case in node.cases.values() if split_case(case.name)[0] == experiment]


def reason(study: Study, sources: list[Node], selector: Selector) -> str:
    if not sources:
        return f"The input has no {selector.metric} of {selector.platform} in {selector.experiment} {selector.case}."
    node = next((each for each in sources if planned_cases(each, selector.experiment)), sources[0])
    if why := why_unplanned(study, node, selector):
        return why
    if failed := failures(study, [node], selector):
        return f"{selector.platform}'s trials failed: {failed[0].reason}"
    if node.finished < node.planned:
        return f"{selector.platform}'s trials have not run yet."
    return f"{selector.platform}'s trials gave no {selector.metric}."


def why_unplanned(study: Study, node: Node, selector: Selector) -> str:
    """Empty if the plan has trials for it."""
    cases = selected_cases(node, selector)
    return (not cases and _of_the_experiment(node, selector)) or _of_the_platform(study, node, selector, cases)


def selected_cases(node: Node, selector: Selector) -> list[Case]:
    return [case for case in planned_cases(node, selector.experiment) if matches(selector, case.name)]


def planned_word(study: Study, node: Node, platform: str) -> str | None:
    """The variant or stand-in that the plan has for one of the study's platforms."""
    return next((word for word in study.platforms[platform].words if word in node.platforms), None)


def experiment_left_out(node: Node, experiment: str) -> list[str]:
    """Why some or all of its cases are not in the plan."""
    return list(dict.fromkeys(why for case, why in _left_out(node).items() if split_case(case)[0] == experiment))


def _left_out(node: Node) -> dict[str, str]:
    return node.plan.study.left_out if node.plan and node.plan.study else {}


def _of_the_experiment(node: Node, selector: Selector) -> str:
    if own := [why for case, why in _left_out(node).items() if matches(selector, case)]:
        return own[0]
    if planned_cases(node, selector.experiment):
        return ""
    whole = experiment_left_out(node, selector.experiment)
    return whole[0] if whole else f"The experiment {selector.experiment} was not asked for."


def _of_the_platform(study: Study, node: Node, selector: Selector, cases: list[Case]) -> str:
    platform = study.platforms[selector.platform]
    if not (word := planned_word(study, node, platform.name)):
        causes = [node.left_out[word] for word in platform.words if word in node.left_out]
        return (
            f"{platform.name} cannot run on this node. {causes[0]}" if causes else f"{platform.name} was not selected."
        )
    if not cases:
        return f"This campaign's {selector.experiment} has no case {selector.case}."
    why = next(filter(None, (node.platforms[word].unsupported.get(case.key) for case in cases)), None)
    return f"{platform.name}: {why}" if why else ""
