"""Starts one sandbox on each installed platform, and leaves out those that cannot."""

from dataclasses import asdict

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.bundle import runner_zipapp
from isobench_control.planning.plans import tryout_plan
from isobench_control.planning.provisioning import State, leave_out, require_platforms, settle_stand_ins
from isobench_model.plan import untried_platforms


class ActionModule(Action):
    def act(self) -> Json:
        state = State(**self.arguments["state"])
        if not self._task.check_mode and state.platforms:
            for name, failure in self._failures(state).items():
                remedy = "Correct that, or pin another version with pin_overrides."
                leave_out(state, name, f"A first sandbox failed: {failure}", remedy)
            require_platforms(state)
        settle_stand_ins(state)
        reasons: dict[str, list[str]] = {}
        for name, why in state.left_out.items():
            reasons.setdefault(f"{why['cause']} {why['remedy']}".strip(), []).append(name)
        for reason, names in reasons.items():
            self.say(f"leaving out {', '.join(names)}. {reason}")
        for variant, stand_in in state.stand_ins.items():
            if stand_in in state.platforms:
                self.say(f"{stand_in} stands in for {variant}.")
        return {"state": asdict(state)}

    def _failures(self, state: State) -> Json:
        plan = tryout_plan(Settings.read(self.variables), state, any(case["network"] for case in state.cases))
        if not untried_platforms(plan, state.tried):  # a module costs half a second, and far more over SSH
            return {}
        return dict(self.module("isobench_campaign", state="tried", plan=plan, zipapp=runner_zipapp())["failures"])
