"""Takes a release file or an image from the controller's cache to the node's store."""

from isobench_control.artifacts.cache import Cache, digest
from isobench_control.artifacts.pins import checksum
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action


class ActionModule(Action):
    def act(self) -> Json:
        if self._task.check_mode:
            return {"changed": True}
        want, prefix = self.arguments["want"], self.arguments["prefix"]
        cache = Cache(Settings.read(self.variables).artifact_cache_dir)
        if want["kind"] == "image":
            path, manifest = cache.image(want) or (None, {})
        else:
            if not checksum(want):
                want = cache.accept(want)
                self.say(f"{want['name']} {want['version']} is from now on held to sha256 {want.get('sha256')}")
            path = cache.release(want)
            manifest = {"name": want["name"], "version": want["version"], "sha256": path and digest(path)}
            manifest.update(filter(None, [checksum(want)]))
        if path is None:
            raise Refusal(f"{want['name']} has gone from {cache.folder}. Run the playbook again.")
        source = self.send(path, prefix)
        return self.module("isobench_install", prefix=prefix, src=source, manifest=manifest, programs=want["programs"])
