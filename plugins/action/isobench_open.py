"""Makes the campaign's folder, or finds the one that is being resumed."""

import re
from pathlib import Path

from isobench.validation.checks import VERDICT_FILES
from isobench_control.action import Action
from isobench_control.folder import open_campaign
from isobench_control.settings import Settings
from isobench_control.variables import Json


class ActionModule(Action):
    _requires_connection = False
    _supports_check_mode = False

    def act(self) -> Json:
        settings = Settings.read(self.variables)
        playbook = re.sub(r"\W+", "_", self.variables.raw("isobench_selection")["playbook"])
        campaign = open_campaign(settings, playbook)
        for earlier in VERDICT_FILES if self.variables.validation else ():  # a run that is cut off has no verdict
            Path(campaign["folder"], earlier).unlink(missing_ok=True)
        return {"campaign": campaign, "deadline": settings.campaign_deadline}
