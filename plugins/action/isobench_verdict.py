"""Judges the validation, leaves its files, and fails the play unless it passed."""

from pathlib import Path

from isobench_control.config import play_state
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action
from isobench_control.execution.folder import record_absent
from isobench_control.execution.outcomes import setbacks
from isobench_control.execution.reports import report


class ActionModule(Action):
    _requires_connection = False
    _supports_check_mode = False

    def act(self) -> Json:
        from isobench.interface.verdicts import (
            judge,
            output,  # pandas is slow to import
        )

        folder, nodes = Path(self.arguments["folder"]), self.variables.raw("ansible_play_hosts_all")
        failures = setbacks(self)
        record_absent(folder, nodes, {node: each["msg"] for node, each in failures.items()})
        validation = judge(
            folder, {node: self.variables_of(node).raw(play_state.VALIDATION) for node in nodes}, failures
        )
        output.write(validation, folder)
        self._display.display(f"\n{report(folder)[0]}\n\n{output.as_text(validation)}")
        if validation.outcome != "pass":
            raise Refusal(f"The validation did not pass. Its files are in {folder}")
        return {"changed": True}
