"""Delegated to a node's peer: gives it the clients' images and has it serve the node, or ends that."""

import fcntl
import getpass
import hashlib
from pathlib import Path, PurePosixPath

from ansible import constants

from isobench_control.artifacts.cache import Cache
from isobench_control.config.settings import Settings, interface
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.bundle import runner_zipapp
from isobench_control.execution.running import CampaignAction
from isobench_control.planning.peers import find_interface
from isobench_control.planning.plans import make_plan
from isobench_control.planning.provisioning import State


class ActionModule(CampaignAction):
    def act(self) -> Json:
        state = State(**self.arguments["state"])
        assert state.peer
        host = state.peer["host"]
        # Nodes that share a peer are set up one after another, and those that do not at the same time.
        with Path(constants.DEFAULT_LOCAL_TMP, hashlib.sha256(host.encode()).hexdigest()).open("w") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            return self._bring_about(state, host)

    def _bring_about(self, state: State, host: str) -> Json:
        settings, peers_own = Settings.read(self.variables), self.variables_of(host)
        prefix = self.prefix_of(host)
        # A campaign of an earlier method keeps its own clients too.
        fresh = make_plan(self.arguments["campaign"], self.node, settings, state, state.cases)
        plan, lock = self.folder.in_force(fresh, state.lock, state.provenance)
        cases = [case for case in plan["cases"] if case.get("addressed")]
        images = {use: f"{prefix}/store/{PurePosixPath(path).name}" for use, path in plan["images"].items()}
        plan |= {"kind": "peering", "prefix": prefix, "disk_dir": f"{prefix}/scratch", "images": images}
        plan |= {"cases": cases, "tuning": {}, "disk_device": None}
        if self.arguments.get("release"):
            return self.module("isobench_campaign", state="released", plan=plan)
        try:
            given = peers_own.read("testbed_interface", interface)
        except Refusal as refusal:
            raise Refusal(f"The peer {host}'s {refusal}") from None
        peer = self.module("isobench_node_info", prefix=prefix, disk_dir=plan["disk_dir"])
        plan["peer"] |= {"interface": find_interface(given, peer, f"The peer {host}")}
        wanted = {images[case["image"]] for case in cases if "client" in case}
        for path in sorted(wanted - {entry["path"] for entry in peer["store"]}):
            self._install(PurePosixPath(path).name, lock["images"], Cache(settings.artifact_cache_dir), prefix)
        origin = {"user": getpass.getuser(), "folder": "", "fetched": 0}
        return self.module("isobench_campaign", state="serving", plan=plan, zipapp=runner_zipapp(), origin=origin)

    def _install(self, entry: str, locks: Json, cache: Cache, prefix: str) -> None:
        name = entry.rpartition("-")[0]
        cached = cache.image({"name": name, "recipe_id": locks[name]["recipe"], "locked": locks[name]})
        if not cached or cached[1]["sha256"] != locks[name]["sha256"]:
            raise Refusal(f"The peer needs the node's image {name}, which {cache.folder} lacks. Set pin_refresh=true.")
        self.say(f"installing {name} on its peer")
        self.module("isobench_install", prefix=prefix, src=self.send(cached[0], prefix), manifest=cached[1])
