"""Delegated to a node's peer: gives it the clients' images and has it serve the node, or ends that."""

import fcntl
import getpass
import hashlib
from dataclasses import replace
from pathlib import PurePosixPath

from isobench_control.artifacts.cache import Cache
from isobench_control.artifacts.wanted import WantedImage
from isobench_control.config.ansible_folders import run_scratch
from isobench_control.config.settings import Settings, interface
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.bundle import runner_zipapp
from isobench_control.execution.folder import store_identity
from isobench_control.execution.running import CampaignAction
from isobench_control.node import Node
from isobench_control.planning.campaign_files import Setup
from isobench_control.planning.peers import find_interface
from isobench_control.planning.plans import make_plan
from isobench_control.planning.state import State
from isobench_model.lock import Lock
from isobench_model.plan import AGENT_IMAGE, NODE_TOOLS_IMAGE


class ActionModule(CampaignAction):
    def act(self) -> Json:
        state = State.from_json(self.arguments["state"])
        assert state.peer
        host = state.peer.host
        # Nodes that share a peer are set up one after another, and those that do not at the same time.
        with (run_scratch() / hashlib.sha256(host.encode()).hexdigest()).open("w") as turn:
            fcntl.flock(turn, fcntl.LOCK_EX)
            return self._bring_about(state, host)

    def _bring_about(self, state: State, host: str) -> Json:
        settings, peers_own = Settings.read(self.variables), self.variables_of(host)
        prefix = self.prefix_of(host)
        # A campaign of an earlier method keeps its own clients too.
        fresh = make_plan(self.arguments["campaign"], self.node, settings, state, state.cases)
        setup = self.folder.in_force(Setup(fresh, state.lock, state.provenance))
        plan = replace(
            setup.plan,
            kind="peering",
            prefix=prefix,
            disk_dir=f"{prefix}/scratch",
            images={use: f"{prefix}/store/{PurePosixPath(path).name}" for use, path in setup.plan.images.items()},
            cases=[case for case in setup.plan.cases if case.addressed],
            tuning={},
            disk_device=None,
        )
        if self.arguments.get("release"):
            return self.module("isobench_campaign", state="released", plan=plan.to_json())
        try:
            given = peers_own.read("testbed_interface", interface)
        except Refusal as refusal:
            raise Refusal(f"The peer {host}'s {refusal}") from None
        peer = Node.from_result(self.module("isobench_node_info", prefix=prefix, disk_dir=plan.disk_dir))
        store_identity(self.folder.campaign, host, [str(peers_own.raw("ansible_host") or host), *peer.identity])
        assert plan.peer
        plan = replace(plan, peer=replace(plan.peer, interface=find_interface(given, peer, f"The peer {host}")))
        needed = {plan.images[case.client_image] for case in plan.cases if case.client}
        needed |= {path for use, path in plan.images.items() if use in (AGENT_IMAGE, NODE_TOOLS_IMAGE)}
        for path in sorted(needed - {stored.path for stored in peer.store}):
            self._install(PurePosixPath(path).name, setup.lock, Cache(settings.artifact_cache_dir), prefix)
        origin = {"user": getpass.getuser(), "folder": "", "fetched": 0}
        return self.module(
            "isobench_campaign", state="serving", plan=plan.to_json(), zipapp=runner_zipapp(), origin=origin
        )

    def _install(self, entry: str, lock: Lock, cache: Cache, prefix: str) -> None:
        name = entry.rpartition("-")[0]
        locked = lock.images[name]
        cached = cache.image(WantedImage(name=name, recipe={}, recipe_id=locked.recipe, locked=locked))
        if not cached or cached[1].sha256 != locked.sha256:
            raise Refusal(f"The peer needs the node's image {name}, which {cache.folder} lacks. Set pin_refresh=true.")
        self.say(f"installing {name} on its peer")
        self.module("isobench_install", prefix=prefix, src=self.send(cached[0], prefix), manifest=cached[1].to_json())
