"""Starts one sandbox on each installed platform, and leaves out those that cannot."""

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.bundle import runner_zipapp
from isobench_control.planning.plans import first_sandbox_plan
from isobench_control.planning.state import State


class ActionModule(Action):
    def act(self) -> Json:
        state = State.from_json(self.arguments["state"])
        if not self._task.check_mode and state.platforms:
            for name, failure in self._failures(state).items():
                remedy = "Correct that, or pin another version with pin_overrides."
                state.leave_out(name, f"A first sandbox failed: {failure}", remedy)
            state.require_platforms()
        state.settle_stand_ins()
        reasons: dict[str, list[str]] = {}
        for name, reason in state.reasons().items():
            reasons.setdefault(reason, []).append(name)
        for reason, names in reasons.items():
            self.say(f"leaving out {', '.join(names)}. {reason}")
        for variant, stand_in in state.stand_ins.items():
            if stand_in in state.platforms:
                self.say(f"{stand_in} stands in for {variant}.")
        if releases := state.releases_in_use:
            self.say("runtimes:" + "".join(f"\n  {each}" for each in releases))
        for image in state.lock.images.values():
            if image.digest and image.made_from.startswith("docker://") and "@" not in image.made_from:
                self.say(
                    f"{image.made_from.partition(',')[0]} is {image.digest}, as it was on {image.built[:10]}."
                    " pin_refresh=true takes what the name stands for now."
                )
        return {"state": state.to_json()}

    def _failures(self, state: State) -> dict[str, str]:
        plan = first_sandbox_plan(Settings.read(self.variables), state)
        if not plan.untried_platforms(state.tried):  # a module costs half a second, and far more over SSH
            return {}
        tried = self.module("isobench_campaign", state="tried", plan=plan.to_json(), zipapp=runner_zipapp())
        return dict(tried["failures"])
