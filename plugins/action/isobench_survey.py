"""Checks the settings, looks at the node, and decides what runs there and what has to be installed first."""

from dataclasses import asdict

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning.provisioning import resolve
from isobench_control.planning.request import Request
from isobench_runner.host.nodelock import whose


class ActionModule(Action):
    def act(self) -> Json:
        request = Request(self.variables)
        node = self.module("isobench_node_info", **request.questions())
        state = resolve(request, node, only_looking=self._task.check_mode)
        if self._task.check_mode and node["holder"] is not None:
            self.say(f"busy with {whose(node['holder'])}. Another can start once that has ended.")
        wanted = dict.fromkeys(want["name"] for wants in state.wants.values() for want in wants)
        if wanted and self.arguments.get("announce"):
            self.say(f"to install: {', '.join(wanted)}")
        unstated = {key: study for key in state.lock["components"] if (study := request.pins.unstated(key))}
        if unstated and self.arguments.get("announce"):
            self.say(f"{next(iter(unstated.values()))} states no version of {', '.join(unstated)}; taking packaged's.")
        if state.advice and self.arguments.get("announce"):
            left = ", ".join(f"{name} is {value}" for name, value in state.advice.items())
            self.say(f"not tuned: {left}. playbooks/tuning.yml has advice.")
        return {"state": asdict(state)}
