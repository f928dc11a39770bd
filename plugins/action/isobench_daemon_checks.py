"""Checks the node's own Docker and containerd, and keeps the outcomes for the verdict."""

from pathlib import Path

from isobench.interface.checks import daemon_checks_file
from isobench_control.config.policy import current_policy
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.folder import write_json


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        if policy := current_policy(self.variables):
            found = self.module(
                "isobench_daemons",
                names=policy.daemons,
                required=policy.daemons_required,
                skip_runtimes=policy.skip_runtimes,
                agent=self.arguments["agent"],
                prefix=self.prefix_of(self.node),
            )
            stored = {key: found[key] for key in ("checks", "notes")}
            write_json(daemon_checks_file(Path(self.arguments["folder"]), self.node), stored)
        return {}
