"""Takes a release file or an image from the controller's cache to the node's store."""

from pathlib import Path

from isobench_control.artifacts.cache import Cache, digest
from isobench_control.artifacts.wanted import WantedImage, WantedRelease
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal
from isobench_control.execution.action import Action
from isobench_control.node import Manifest


class ActionModule(Action):
    def act(self) -> Json:
        if self._task.check_mode:
            return {"changed": True}
        want, prefix = self.arguments["want"], self.arguments["prefix"]
        cache = Cache(Settings.read(self.variables).artifact_cache_dir)
        wanted = WantedImage.from_json(want) if want["kind"] == "image" else WantedRelease.from_json(want)
        found = cache.image(wanted) if isinstance(wanted, WantedImage) else self._release(wanted, cache)
        if not found:
            raise Refusal(f"{wanted.name} has gone from {cache.folder}. Run the playbook again.")
        source, manifest = self.send(found[0], prefix), found[1].to_json()
        return self.module("isobench_install", prefix=prefix, src=source, manifest=manifest, programs=wanted.programs)

    def _release(self, wanted: WantedRelease, cache: Cache) -> tuple[Path, Manifest] | None:
        if not wanted.checksum and (wanted := cache.accept(wanted)).checksum:
            self.say(f"accepted {wanted.name} {wanted.version}. From now on it must have sha256 {wanted.digest}")
        if not (path := cache.release(wanted)):
            return None
        sha512 = wanted.digest if wanted.algorithm == "sha512" else ""
        return path, Manifest(name=wanted.name, version=wanted.version, sha256=digest(path), sha512=sha512)
