"""Each component and image that a run needs: what its pin asks for, and whether the node has that."""

import hashlib
import json
from collections import defaultdict
from dataclasses import dataclass, field, replace

from isobench_control.artifacts.cache import Cache, best_image, file_name
from isobench_control.artifacts.pins import UNSTATED, PinSet, checksum, public_url, unverifiable
from isobench_control.artifacts.recipes import Image
from isobench_control.config.catalogue import Entry
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json
from isobench_control.errors import Refusal, Unavailable

_REFRESH = "take what is there now with pin_set=packaged and pin_refresh=true"


@dataclass(frozen=True)
class Component:
    want: Json | None = None
    """What the artifact role has yet to install. The rest is known once it has."""
    lock: Json = field(default_factory=dict)
    programs: dict[str, str] = field(default_factory=dict)
    entry: Json = field(default_factory=dict)
    """Its manifest in the node's store."""


class Resolver:
    def __init__(self, settings: Settings, pins: PinSet, node: Json, archive: Json, started: str) -> None:
        self._settings, self._pins, self._node, self._archive = settings, pins, node, archive
        self._cache = Cache(settings.artifact_cache_dir)
        self._built_since = started if settings.pin_refresh else ""
        self._held: Json = {} if settings.pin_refresh else node["held"].get(pins.name, {})

    def versions(self, entry: Entry, pins: dict[str, Json]) -> dict[str, str]:
        """By component, as far as they are known before anything more is installed."""
        found = {
            name: pin.get("version") or ("suite" not in pin and self._node["packages"].get(pin.get("package")))
            for name, pin in pins.items()
        }
        own = {name: entry.components[name][0] for name, pin in pins.items() if pin.get("system")}
        found |= {name: self._node["versions"].get(program) for name, program in own.items()}
        return {name: version for name, version in found.items() if version}

    def components(self, entry: Entry, pins: dict[str, Json]) -> dict[str, Component]:
        """By the key that each has in the lock."""
        resolved = {}
        programs: dict[str, list[str]] = defaultdict(list)
        for name, pin in pins.items():
            programs[pin.get("within", name)] += entry.components[name]
        for name, pin in pins.items():
            key = entry.key(name)
            component = self._component(key, pin, programs[name]) if name in programs else Component(lock=pin)
            study = self._pins.unstated(key)
            resolved[key] = replace(component, lock=component.lock | {UNSTATED: study}) if study else component
        return resolved

    def pins_of(self, entry: Entry) -> dict[str, Json]:
        pins = {name: self._pins.pin(entry.key(name), entry.pins.get(name)) or {} for name in entry.components}
        for name, pin in pins.items():
            if not pin:
                raise Unavailable(f"{self._settings.pin_set} has no pin for {name}.", "Give it one in pin_overrides.")
        return pins

    def _component(self, key: str, pin: Json, programs: list[str]) -> Component:
        if pin.get("system"):
            return self._from_system(key, pin, programs)
        if "package" not in pin:
            return self._release(key, pin, programs)
        pin = pin | {"package": pin.get("instead", {}).get(self._node["suite"], pin["package"])}
        held = self._held.get("components", {}).get(key, {})
        if "version" not in pin and all(held.get(name) == pin.get(name) for name in ("package", "suite")):
            pin |= held
        return self._unpacked(key, pin, programs) if "suite" in pin else self._package(pin, programs)

    def image(self, image: Image) -> Component:
        name, recipe = image.name, self._archive | image.recipe
        locked = self._pins.images.get(name)
        if self._pins.name is None and not locked:
            raise Unavailable(f"The lock has no image {name}.", "Use the lock of a campaign that needed it.")
        if locked and locked.get("made_from", "") != image.made_from:
            was, now = (origin or "Debian's packages" for origin in (locked.get("made_from"), image.made_from))
            raise Refusal(f"The lock's {name} was made from {was}, not {now}. Repeat its campaign's image_ settings.")
        held = self._held.get("images", {}).get(name, {})
        component = self._built(
            name, recipe, locked or (held if held.get("recipe") == _recipe_id(recipe) else None), []
        )
        if component.want and not component.want["cached"]:
            source = image.release and self._obtainable("linux", image.release) | {"kind": "source"}
            inputs = [self._input(name, origin) for name, origin in image.inputs.items()]
            return Component(
                want=component.want | {"file": image.file and str(image.file), "source": source, "inputs": inputs}
            )
        return (
            replace(component, lock=component.lock | {"made_from": image.made_from}) if image.made_from else component
        )

    def _input(self, name: str, origin: Json) -> Json:
        return {"name": name, "file": str(self._cache.download_path(origin))} | origin

    def _from_system(self, key: str, pin: Json, programs: list[str]) -> Component:
        found = {name: self._node["programs"]["system"].get(name) for name in programs}
        if absent := [name for name, program in found.items() if not program]:
            raise Unavailable(f"The node has no {absent[0]}, and its pin installs none.", "Use pin_set=packaged.")
        digests = {name: program["sha256"] for name, program in found.items()}
        if pin.get("programs", digests) != digests:
            raise Refusal(f"The node's {key} is not the one in the lock. Restore it, or use pin_set=system.")
        paths = {name: program["path"] for name, program in found.items()}
        return Component(lock={"system": True, "programs": digests}, programs=paths)

    def _package(self, pin: Json, programs: list[str]) -> Component:
        package, version = pin["package"], pin.get("version")
        installed = self._node["packages"].get(package)
        if installed is None:
            if rival := next((name for name in pin.get("conflicts", []) if name in self._node["packages"]), None):
                raise Unavailable(f"{package} would replace the node's {rival}.", "Use pin_set=system or upstream.")
            return Component(want={"kind": "package", "name": f"{package}={version}" if version else package})
        if version and installed != version:
            raise Refusal(
                f"The node has {package} {installed}, but it is locked to {version}."
                f" Put that back with `apt-get install {package}={version}`, or {_REFRESH}."
            )
        found = self._node["programs"]["packaged"]
        if absent := [name for name in programs if name not in found]:
            raise Unavailable(f"The package {package} gave no {absent[0]}.", "Reinstall it, or use pin_overrides.")
        digests = {name: found[name]["sha256"] for name in programs}
        lock = {"package": package, "version": installed, "programs": digests}
        return Component(lock=lock, programs={name: found[name]["path"] for name in programs})

    def _unpacked(self, key: str, pin: Json, programs: list[str]) -> Component:
        package = pin["package"]
        recipe = self._archive | {"kind": "packages", "suite": pin["suite"], "packages": [package]}
        locked = None
        if "version" in pin:
            locked = {"packages": {package: pin["version"]}, "sha256": pin.get("sha256"), "built": pin.get("built")}
        component = self._built(key.partition("@")[0], recipe, locked, programs)
        if component.want:
            return component
        lock = {"package": package, "suite": pin["suite"], "version": component.entry["packages"][package]}
        return Component(
            None,
            lock | {name: component.entry[name] for name in ("sha256", "built")},
            component.programs,
            component.entry,
        )

    def _built(self, name: str, recipe: Json, locked: Json | None, programs: list[str]) -> Component:
        want = image_want(recipe, name) | {"locked": locked, "built_since": self._built_since, "programs": programs}
        if entry := best_image(self._node["store"], want):
            return _installed(entry, {key: entry[key] for key in ("sha256", "recipe", "built", "packages")})
        return Component(want=want | {"cached": self._cache.image(want) is not None})

    def _release(self, key: str, pin: Json, programs: list[str]) -> Component:
        name = key.partition("@")[0]
        pin = self._cache.with_accepted(name, pin)
        if not checksum(pin) and not (name in self._pins.accept_unknown and pin["url"]):
            raise Unavailable(*unverifiable(name, pin))
        for entry in self._node["store"]:
            if entry["name"] == name and checksum(pin) in entry.items():
                if set(programs) <= set(entry["programs"]):
                    return _installed(entry, pin | {"url": public_url(pin["url"])})
                programs = [*entry["programs"], *programs]
        return Component(want=self._obtainable(name, pin) | {"programs": programs})

    def _obtainable(self, name: str, pin: Json) -> Json:
        want = release_want(name, pin, self._cache)
        if not want["cached"] and (self._settings.artifact_offline or not pin["url"]):
            self._cache.refuse_impostor(want)
            why = "artifact_offline is set" if pin["url"] else "its pin has no url"
            wanted = " with ".join(filter(None, [f"{name} {pin['version']}", want["checksum"].replace(":", " ")]))
            raise Unavailable(
                f"The cache holds no {wanted}, and {why}.",
                f"Put {file_name(pin['url']) or 'the file'} into artifact_cache_dir.",
            )
        return want


def release_want(name: str, pin: Json, cache: Cache) -> Json:
    """What the artifact role needs to download a release file."""
    want = pin | {"kind": "release", "name": name, "checksum": ":".join(checksum(pin) or ())}
    return want | {"cached": cache.release(want) is not None, "download": str(cache.download_path(want))}


def image_want(recipe: Json, name: str) -> Json:
    """What the artifact role needs to build and install an image that no lock holds."""
    identity = {"kind": "image", "name": name, "recipe": recipe, "recipe_id": _recipe_id(recipe)}
    return identity | {"locked": None, "built_since": "", "programs": []}


def _installed(entry: Json, lock: Json) -> Component:
    programs = {name: f"{entry['path']}/tree/{place}" for name, place in entry["programs"].items()}
    return Component(None, lock, programs, entry)


def _recipe_id(recipe: Json) -> str:
    return hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()[:12]
