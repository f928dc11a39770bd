"""Makes the campaign's folder, or finds the one that is being resumed."""

import re
from pathlib import Path

from isobench_control.config import play_state
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.folder import open_campaign, store_claims
from isobench_control.execution.unpacking import keep_beside
from isobench_control.workloads import studies


class ActionModule(Action):
    _requires_connection = False
    _supports_check_mode = False

    def act(self) -> Json:
        settings = Settings.read(self.variables)
        playbook = re.sub(r"\W+", "_", next(iter(self.variables.invocation.playbooks), "campaign"))
        campaign = open_campaign(settings, playbook, self.variables.raw(play_state.PART))
        if study := studies.current(self.variables):
            store_claims(Path(campaign["folder"]), Path(study.file))
        if unpacked := self.variables.raw(play_state.UNPACKED):
            keep_beside(Path(unpacked["campaign"]), Path(campaign["folder"]))
        return {"campaign": campaign, "deadline": settings.campaign_deadline}
