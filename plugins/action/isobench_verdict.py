"""Judges the validation, leaves its files, and fails the play unless it passed."""

from pathlib import Path

from isobench_control.config import play_state
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.folder import record_absent
from isobench_control.execution.outcomes import node_failures
from isobench_control.execution.reports import report


class ActionModule(Action):
    _requires_connection = False
    _supports_check_mode = False

    def act(self) -> Json:
        from isobench.interface.verdicts import judge, output  # pandas is slow to import

        folder, nodes = Path(self.arguments["folder"]), self.variables.raw("ansible_play_hosts_all")
        failures = node_failures(self)
        record_absent(folder, nodes, {node: each["msg"] for node, each in failures.items()})
        validation = judge(
            folder, {node: self.variables_of(node).raw(play_state.VALIDATION) for node in nodes}, failures
        )
        output.write(validation, folder)
        table = f"{report(folder)[0]}\n\n{output.as_text(validation)}"
        self._display.display(f"\n{table}")
        result = {"changed": True, "table": table, "folder": str(folder)}
        if validation.outcome != "pass":
            return result | {"failed": True, "msg": f"The validation did not pass. Its files are in {folder}"}
        return result
