"""Analyses the campaign folder, prints the table, and fails the play if any trial or node did."""

from pathlib import Path

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.folder import record_absent
from isobench_control.execution.outcomes import node_failures
from isobench_control.execution.reports import report


class ActionModule(Action):
    _requires_connection = False
    _supports_check_mode = False

    def act(self) -> Json:
        folder = Path(self.arguments["folder"])
        reasons = {node: each["msg"] for node, each in node_failures(self).items()}
        record_absent(folder, self.variables.raw("ansible_play_hosts_all"), reasons)
        table, problems = report(folder)
        if first := self.arguments.get("first_part"):
            table += f"\n\nWith the first campaign:\n{report(folder / 'whole', Path(first), folder)[0]}"
        self._display.display(f"\n{table}")
        result = {"changed": True, "table": table, "folder": str(folder)}
        if problems := [*(f"{node}: {reason}" for node, reason in reasons.items()), *problems]:
            return result | {"failed": True, "msg": "\n".join(problems)}
        return result
