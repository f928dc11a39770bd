"""Replaces the benchmarks that were declared so far with a calibration's cases."""

from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.workloads import calibration


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        return {"cases": calibration.declare(self.variables.raw("workload_cases"))}
