"""Shows the plan, the disk space and the time that a campaign would take, and the claims that it could settle."""

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.planning import judgeable
from isobench_control.planning.forecast import describe
from isobench_control.planning.plans import first_sandbox_plan, unnamed_plan
from isobench_control.planning.state import State
from isobench_control.planning.timing.past import read_past, trials_done
from isobench_control.planning.timing.provisioning import expected_provisioning
from isobench_control.workloads import studies


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        state, settings = State.from_json(self.arguments["state"]), Settings.read(self.variables)
        plan = unnamed_plan(self.node, settings, state)
        past = read_past(settings.campaign_results_dir, plan, state.provenance)
        name = settings.campaign_name
        done = trials_done(settings.campaign_results_dir / name, self.node) if name else {}
        nodes = len(self.variables.raw("ansible_play_hosts")) if settings.campaign_spread else 1
        provisioning = self._provisioning(settings, state)
        study, asked = studies.current(self.variables), settings.repetitions
        outlooks = judgeable.foresee(study, plan, state.provenance) if study else []
        unread = judgeable.unread_cases(plan, outlooks) if study and not settings.campaign_precision else set()
        self.say(describe(plan, state.disk_bytes, state.all_wanted, past, provisioning, done, asked, nodes, unread))
        if study:
            self.say(judgeable.describe(outlooks))
        return {}

    def _provisioning(self, settings: Settings, state: State) -> float:
        """Outside check mode it is over."""
        if not (self._task.check_mode and state.platforms):
            return 0
        return expected_provisioning(state, list(first_sandbox_plan(settings, state).untried_platforms(state.tried)))
