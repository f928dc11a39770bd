"""Checks a validation's settings and its baseline, and decides what it measures."""

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning import validating


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        plan = validating.plan(self.variables, self.node)
        if plan["cases"]:
            self.say(
                "repeating the cases of {node} in {folder}, with their own settings".format(**plan["baselines"][0])
            )
        return plan
