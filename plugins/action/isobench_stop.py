"""Ends the node's campaign, and fetches what its folder here still lacks."""

from pathlib import Path

from isobench_control.action import Action
from isobench_control.folder import NodeFolder, read_manifest
from isobench_control.following import fetch_parcels
from isobench_control.reports import report
from isobench_control.settings import Settings
from isobench_control.variables import Json


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        stopped = self.module("isobench_campaign", state="stopped", prefix=Settings.read(self.variables).testbed_prefix)
        for problem in stopped["problems"]:
            self._display.warning(f"{self.node}: {problem}")
        for campaign in stopped["campaigns"]:
            folder = NodeFolder(Path(campaign["folder"]), campaign["node"])
            if (read_manifest(folder.campaign) or {}).get("id") != campaign["id"] or not folder.path.exists():
                continue  # it was begun from another controller, or its folder was moved
            if any(map(folder.lacks, campaign["parcels"])):
                fetch_parcels(self, campaign["source"], campaign["parcels"], folder)
                self._display.display(f"\n{report(folder.campaign)[0]}")
        return {"changed": stopped["changed"]}
