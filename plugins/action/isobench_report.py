"""Analyses the campaign folder, prints the table, and fails the play if any trial did."""

from pathlib import Path

from isobench_control.action import Action
from isobench_control.errors import Refusal
from isobench_control.reports import report
from isobench_control.variables import Json


class ActionModule(Action):
    _requires_connection = False
    _supports_check_mode = False

    def act(self) -> Json:
        text, problems = report(Path(self.arguments["folder"]))
        self._display.display(f"\n{text}")
        if problems := [*filter(None, self.arguments["problems"]), *problems]:
            raise Refusal("\n".join(problems))
        return {"changed": True}
