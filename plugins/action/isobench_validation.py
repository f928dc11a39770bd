"""Checks a validation's settings and its baseline, and decides what it measures."""

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning import validating


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        policy = validating.plan(self.variables, self.node)
        if policy.cases:
            first = policy.baselines[0]
            self.say(f"repeating the cases of {first.node} in {first.folder}, with their own settings")
        return policy.to_json()
