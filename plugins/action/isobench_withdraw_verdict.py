"""Sees to it that nothing of an earlier run under this campaign_name can stand for this validation."""

from isobench.interface.checks import withdraw_verdict
from isobench_control.config.settings import named_folder
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action
from isobench_model.layout import PLAN


class ActionModule(Action):
    _requires_connection = False

    def act(self) -> Json:
        if not (folder := named_folder(self.variables)):
            return {}
        if not self._task.check_mode:
            withdraw_verdict(folder)
        if any(folder.glob(f"nodes/*/{PLAN}")):
            raise Refusal(
                f"{folder} holds an earlier run, whose trials say nothing of the image that is there now."
                " Give this validation a campaign_name of its own."
            )
        return {}
