"""Replaces the benchmarks that were declared so far with a calibration's cases."""

from isobench_control.config import play_state
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.workloads import calibration
from isobench_control.workloads.draft_record import declared


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        drafts = calibration.declare(declared(self.variables, play_state.CASES))
        return {"cases": [draft.to_json() for draft in drafts]}
