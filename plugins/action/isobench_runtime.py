"""Finds what one role's pinned runtime still lacks on the node, or else says where it is."""

from dataclasses import asdict

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning.runtimes import RuntimeRequest


class ActionModule(Action):
    def act(self) -> Json:
        request = RuntimeRequest(self.arguments["role"], self.variables)
        node = self.module("isobench_node_info", **request.questions())
        runtime = request.resolve(node, only_looking=self._task.check_mode)
        if runtime.wants:
            self.say(f"to install: {', '.join(want['name'] for want in runtime.wants)}")
        else:
            versions = [f"{name} {pin['version']}" for name, pin in runtime.components.items() if "version" in pin]
            places = [f"\n  {name} is {path}" for name, path in runtime.programs.items()]
            self.say(f"installed: {', '.join(versions) or 'nothing, as the node has what it needs'}{''.join(places)}")
        return asdict(runtime)
