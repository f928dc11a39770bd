"""How each node of the play has fared, from the results that the roles register."""

from isobench_control.config import play_state
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action

_STEPS = ("ansible_failed_result", *play_state.STEPS_BEFORE_THE_RUN)


def node_failures(action: Action) -> dict[str, Json]:
    """By node, for those that did not get to the end: a `msg`, and `absent_platforms` if that is why."""
    found, remaining = {}, set(action.variables.raw("ansible_play_hosts"))
    for node in action.variables.raw("ansible_play_hosts_all"):
        variables = action.variables_of(node)
        ran = variables.raw(play_state.RUN) or {}
        if node in remaining and "problem" in ran:
            found[node] = {"msg": ran["problem"]}
            continue
        results = [ran, *filter(None, map(variables.raw, _STEPS))]
        failed = (each for each in results if each.get("failed") or each.get("unreachable"))
        found[node] = {"msg": "It failed, or could not be reached, while it was being provisioned."} | next(failed, {})
    return {node: failure for node, failure in found.items() if failure["msg"]}
