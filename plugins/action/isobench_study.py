"""Reads a study's claims file, and selects its platforms."""

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.workloads import studies


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        blocks = self._task.get_play().compile()
        known = {str(tag) for block in blocks for task in block.get_tasks() for tag in task.tags}
        given = [*self.variables.raw("ansible_run_tags"), *self.variables.raw("ansible_skip_tags")]
        studies.refuse_unknown_tags(given, known)
        return studies.read(self.variables).to_json()
