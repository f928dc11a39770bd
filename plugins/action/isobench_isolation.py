"""Adds the contests between two tenants to the cases that the campaign will run."""

from isobench_control import isolation, studies
from isobench_control.action import Action
from isobench_control.variables import Json


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        cases = isolation.declare(self.arguments["files"], self.variables)
        return {"cases": studies.assign(cases, self._task.tags, self.variables)}
