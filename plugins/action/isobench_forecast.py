"""Shows the plan, the disk space and the time that a campaign would take, and the claims that it could settle."""

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning import judgeable
from isobench_control.planning.forecast import describe
from isobench_control.planning.plans import make_plan
from isobench_control.planning.state import State
from isobench_control.workloads import studies


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        state, unnamed = State.from_json(self.arguments["state"]), {"name": "", "id": "", "seed": 0}
        plan = make_plan(unnamed, self.node, Settings.read(self.variables), state, state.cases)
        self.say(describe(plan, state.disk_bytes, state.all_wanted))
        if study := studies.current(self.variables):
            self.say(judgeable.describe(study, plan, state.provenance))
        return {}
