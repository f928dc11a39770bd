"""Builds an image into the controller's cache, unless it is there."""

import shlex
from pathlib import Path

from isobench_control.artifacts import registries
from isobench_control.artifacts.cache import Cache
from isobench_control.artifacts.wanted import WantedImage
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.execution.action import Action
from isobench_control.node import Manifest
from isobench_control.workloads import copies


class ActionModule(Action):
    _supports_check_mode = False

    def act(self) -> Json:
        wanted = WantedImage.from_json(self.arguments["want"])
        cache = Cache(Settings.read(self.variables).artifact_cache_dir)
        with cache.building() as partial:
            if cache.image(wanted):
                return {}
            self.say(f"building the image {wanted.name}")
            sources = {key: self.arguments[key] for key in ("mirror", "snapshot")}
            prefix = self._prefix_of(self._task.delegate_to or self.node)
            sources |= {"scratch": f"{prefix}/incoming", "home": prefix} if prefix else {}
            if given := wanted.file or (wanted.source and cache.release(wanted.source)):
                sources["given"] = self.send(Path(given), prefix)
            if wanted.folders:
                sources["given"] = self._send_as_archive(wanted.folders, partial, prefix, "folders")
            if wanted.copies:
                sources["copies"] = self._send_as_archive(wanted.copies, partial, prefix, "copies")
            if bases := wanted.recipe.get("bases"):
                sources["auth"] = registries.auth_file(bases)
            sources["inputs"] = {each.name: self.send(Path(each.file), prefix, each.name) for each in wanted.inputs}
            locked = wanted.locked and wanted.locked.to_json()
            built = self.module("isobench_image", recipe=wanted.recipe, locked=locked, **sources)
            try:
                self.fetch(built["path"], partial)
            finally:
                self._low_level_execute_command(shlex.join(["rm", "-rf", str(Path(built["path"]).parent)]))
            image = {"name": wanted.name, "recipe": wanted.recipe_id, "is_tree": wanted.is_tree} | built["image"]
            cache.add_image(partial, Manifest.from_json(image))
        return {"changed": True}

    def _send_as_archive(self, files: list[copies.Copy], scratch: Path, prefix: str | None, name: str) -> str:
        try:
            with scratch.open("wb") as archive:
                copies.write(files, archive)
            return self.send(scratch, prefix, f".{name}")
        finally:
            scratch.unlink(missing_ok=True)

    def _prefix_of(self, host: str) -> str | None:
        """None for a machine that only builds, and so gets no folder of isobench's."""
        is_a_node = host in self.variables.raw("ansible_play_hosts_all")
        return self.prefix_of(host) if is_a_node else None
