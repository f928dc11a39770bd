"""Refuses a limit that none of the declared cases can meet or miss."""

from isobench_control.config import play_state
from isobench_control.config.policy import current_policy
from isobench_control.config.selection import read_selection
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning import metric_limits
from isobench_control.workloads import observers
from isobench_control.workloads.draft_record import declared


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        if policy := current_policy(self.variables):
            cases = declared(self.variables, play_state.CASES)
            platforms = [*read_selection(self.variables).platforms, *policy.required, *policy.further]
            rules = observers.settings(cases, self.variables).profile_rules or []
            metric_limits.require_measured(policy.limits, platforms, cases, [rule["category"] for rule in rules])
        return {}
