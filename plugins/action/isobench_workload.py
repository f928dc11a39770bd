"""Adds a benchmark's cases to those that the campaign will run."""

from isobench_control import studies
from isobench_control.action import Action
from isobench_control.declarations import from_file
from isobench_control.errors import Refusal
from isobench_control.variables import Json
from isobench_control.workloads import declare, shipped


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        return {"cases": studies.assign(declare(self._workload(), self.variables), self._task.tags, self.variables)}

    def _workload(self) -> Json:
        if "file" not in self.arguments:
            return dict(self.arguments["workload"])
        workload = from_file(self.arguments["file"])
        if workload["name"] in shipped(self.variables):
            raise Refusal(f"{self.arguments['file']} is named {workload['name']}, like a benchmark of isobench's own.")
        return workload
