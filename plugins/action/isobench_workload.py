"""Adds a benchmark's cases to those that the campaign will run."""

from isobench_control.action import Action
from isobench_control.variables import Json
from isobench_control.workloads import declare


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        return {"cases": declare(self.arguments["workload"], self.variables)}
