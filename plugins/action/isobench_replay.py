"""Chooses the packed node that this one repeats, and gives the settings that then hold for it."""

from pathlib import Path

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning import baselines
from isobench_control.planning.replays import Replay


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        replay = Replay.read(baselines.node_of(Path(self.arguments["campaign"]), self.node, "replay_of"))
        asked = {f"tuning_{knob}": value for knob, value in replay.plan.tuning.items()}
        asked = {name: value for name, value in asked.items() if self.variables.raw(name) is None}
        if replay.plan.reset == "reboot" and "campaign_reset" not in self.variables.invocation.extra_variables:
            asked["campaign_reset"] = "reboot"
        if asked:
            words = " ".join(f"-e {name}={value!r}" for name, value in asked.items())
            self.say(f"the packed node was tuned or rebooted, and this one is not unless you add {words}")
        return {"folder": str(replay.folder), "settings": replay.settings()}
