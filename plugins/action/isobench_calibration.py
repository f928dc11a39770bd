"""Replaces the benchmarks that were declared so far with a calibration's cases."""

from isobench_control import calibration
from isobench_control.action import Action
from isobench_control.variables import Json


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        return {"cases": calibration.declare(self.variables.raw("workload_cases"))}
