"""Finds what one role's pinned runtime still lacks on the node, or else says where it is."""

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.node import Node
from isobench_control.planning.runtimes import RuntimeRequest
from isobench_model.lock import Bundled, SystemPrograms


class ActionModule(Action):
    def act(self) -> Json:
        request = RuntimeRequest(self.arguments["role"], self.variables)
        node = Node.from_result(self.module("isobench_node_info", **request.questions()))
        runtime = request.resolve(node, only_looking=self._task.check_mode)
        if runtime.wants:
            self.say(f"to install: {', '.join(each.name for each in runtime.wants)}")
        else:
            versions = [
                f"{name} {each.version}"
                for name, each in runtime.components.items()
                if not isinstance(each, Bundled | SystemPrograms)
            ]
            places = [f"\n  {name} is {path}" for name, path in runtime.programs.items()]
            self.say(f"installed: {', '.join(versions) or 'nothing, as the node has what it needs'}{''.join(places)}")
        return runtime.to_json()
