"""Checks that each platform's sandbox reaches the network and the disk, and obeys its limits."""

from pathlib import Path

from isobench.interface.checks import sandbox_checks_file
from isobench_control.config import catalogue
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.bundle import runner_zipapp
from isobench_control.execution.folder import write_json
from isobench_control.planning import sandbox_checks
from isobench_control.planning.state import State
from isobench_model.journal import JournalLine


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        state = State.from_json(self.arguments["state"])
        entries = {name: catalogue.entry(name, self.variables) for name in state.platforms}
        plan = sandbox_checks.plan(Settings.read(self.variables), state, entries)
        ran = self.module("isobench_campaign", state="checked", plan=plan.to_json(), zipapp=runner_zipapp())
        if ran["trials"] is not None:  # else its campaign is running, and they were checked ahead of that
            trials = [JournalLine.from_json(line) for line in ran["trials"]]
            checks = list(sandbox_checks.judge(plan, trials, state.provenance["cpu"]["threads"]))
            write_json(sandbox_checks_file(Path(self.arguments["folder"]), self.node), {"checks": checks})
        return {}
