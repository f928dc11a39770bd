"""Ends the node's campaign, fetches what its folder here still lacks, and removes that from the node."""

from pathlib import Path

from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.execution.fetching import LostResults, clear_node, fetch_parcels
from isobench_control.execution.folder import NodeFolder
from isobench_control.execution.reports import report
from isobench_control.planning.campaign_files import read_manifest
from isobench_model import parcels


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        stopped = self.module("isobench_campaign", state="stopped", prefix=Settings.read(self.variables).testbed_prefix)
        for problem in stopped["problems"]:
            self._display.warning(f"{self.node}: {problem}")
        collected = [self._collect(campaign) for campaign in stopped["campaigns"]]
        return {"changed": stopped["changed"] or any(collected)}

    def _collect(self, campaign: Json) -> bool:
        """Whether the node had any of its results."""
        folder, outbox = NodeFolder(Path(campaign["folder"]), campaign["node"]), campaign["outbox"]
        if (read_manifest(folder.campaign) or {}).get("id") != campaign["id"] or not folder.path.exists():
            return False  # it was begun from another controller, or its folder was moved
        has_news = any(map(folder.lacks, parcels.among(outbox)))
        try:
            fetch_parcels(self, campaign["source"], outbox, folder)
        except LostResults as lost:
            self._display.warning(f"{self.node}: {lost}")
            return False
        if has_news:
            self._display.display(f"\n{report(folder.campaign)[0]}")
        return clear_node(self, campaign["source"], outbox, folder)
