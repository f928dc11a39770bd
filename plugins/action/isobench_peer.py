"""Delegated to a node's peer: gives it the clients' images and starts its service, or ends that."""

import getpass
from pathlib import PurePosixPath

from isobench_control.action import Action
from isobench_control.bundle import runner_zipapp
from isobench_control.cache import Cache
from isobench_control.errors import Refusal
from isobench_control.peers import require_interface
from isobench_control.plans import make_plan
from isobench_control.provisioning import State
from isobench_control.settings import Settings, interface
from isobench_control.variables import Json, checked
from isobench_runner.plan import peering_id


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        settings, state = Settings.read(self.variables), State(**self.arguments["state"])
        assert state.peer
        cases = [case for case in state.cases if case.get("addressed")]
        plan = make_plan(self.arguments["campaign"], self.node, settings, state, cases)
        plan |= {"kind": "peering", "id": peering_id(plan["id"], self.node)}
        if self.arguments.get("release"):
            return self.module("isobench_campaign", state="released", plan=plan)
        name = checked(f"testbed_interface of {state.peer['host']}", self.arguments["interface"] or None, interface)
        plan |= {"peer": state.peer | {"interface": name}, "disk_dir": f"{settings.testbed_prefix}/scratch"}
        peer = self.module("isobench_node_info", prefix=settings.testbed_prefix, disk_dir=plan["disk_dir"])
        require_interface(name, peer, f"The peer {state.peer['host']}")
        wanted = {state.images[case["image"]] for case in cases if "client" in case}
        for path in sorted(wanted - {entry["path"] for entry in peer["store"]}):
            self._install(PurePosixPath(path).name, state.lock["images"], settings)
        origin = {"user": getpass.getuser(), "folder": "", "fetched": 0}
        return self.module("isobench_campaign", state="started", plan=plan, zipapp=runner_zipapp(), origin=origin)

    def _install(self, entry: str, locks: Json, settings: Settings) -> None:
        name, cache = entry.rpartition("-")[0], Cache(settings.artifact_cache_dir)
        path, manifest = cache.image({"name": name, "recipe_id": locks[name]["recipe"], "locked": locks[name]}) or (
            None,
            {},
        )
        if not path or manifest["sha256"] != locks[name]["sha256"]:
            raise Refusal(f"The peer needs the node's image {name}, which {cache.folder} lacks. Set pin_refresh=true.")
        self.say(f"installing {name} on its peer")
        self.module("isobench_install", prefix=settings.testbed_prefix, src=self.send(path), manifest=manifest)
