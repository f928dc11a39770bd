"""Shows each knob of the node: as it is, as advised, and as a campaign with these settings would set it."""

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.node import Node
from isobench_control.planning import tuning


class ActionModule(Action):
    def act(self) -> Json:
        settings, asked = Settings.read(self.variables), tuning.Wishes(self.variables)
        info = self.module("isobench_node_info", prefix=settings.testbed_prefix, disk_dir=settings.testbed_disk_dir)
        node = Node.from_result(info)
        self.say(f"\n{tuning.table(node, asked.on(node))}")
        return {"knobs": info["tuning"]}
