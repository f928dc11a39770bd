"""Adds the noisy-neighbour scenarios to the cases that the campaign will run."""

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.workloads import isolation, studies


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        cases = isolation.declare(self.arguments["files"], self.variables)
        return {"cases": [draft.to_json() for draft in studies.assign(cases, self._task.tags, self.variables)]}
