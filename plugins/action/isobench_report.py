"""Analyses the campaign folder, prints the table, and fails the play if any trial or node did."""

from pathlib import Path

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
        folder, reasons = Path(self.arguments["folder"]), {node: each["msg"] for node, each in setbacks(self).items()}
        record_absent(folder, self.variables.raw("ansible_play_hosts_all"), reasons)
        text, problems = report(folder)
        self._display.display(f"\n{text}")
        if first := self.arguments.get("first_part"):
            self._display.display(f"\nWith the first campaign:\n{report(folder / 'whole', Path(first), folder)[0]}")
        if problems := [*(f"{node}: {reason}" for node, reason in reasons.items()), *problems]:
            raise Refusal("\n".join(problems))
        return {"changed": True}
