"""Each component and image that a run needs: what its pin asks for, and whether the node has that."""

import hashlib
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from isobench_control.artifacts import registries
from isobench_control.artifacts.cache import FROM_A_PACK, Cache, best_image, file_name
from isobench_control.artifacts.pins import Pin, PinSet, known_size, unverifiable
from isobench_control.artifacts.recipes import STORED, Image, runtime_tree
from isobench_control.artifacts.wanted import BuildInput, Wanted, WantedImage, WantedPackage, WantedRelease
from isobench_control.config.catalogue import Entry
from isobench_control.config.settings import Settings
from isobench_control.config.variables import Json, Variables
from isobench_control.errors import Refusal, Unavailable
from isobench_control.node import Manifest, Node
from isobench_model import lock
from isobench_model.lock import Lock
from isobench_model.plan import AGENT_IMAGE

_REFRESH = "take what is there now with pin_set=packaged and pin_refresh=true"
_NOTHING_HELD = Lock(components={}, images={})


@dataclass(frozen=True)
class Installed:
    """A component that the node has."""

    locked: lock.Component
    programs: dict[str, str] = field(default_factory=dict)
    """Their paths, by name."""


@dataclass(frozen=True)
class Components:
    """Each has the key that it has in the lock."""

    installed: dict[str, Installed]
    wanted: list[Wanted]
    tree: Manifest | None = None
    """The one in which their programs run, once the node has it."""

    @property
    def locked(self) -> dict[str, lock.Component]:
        return {key: each.locked for key, each in self.installed.items()}

    @property
    def programs(self) -> dict[str, str]:
        return {name: path for each in self.installed.values() for name, path in each.programs.items()}


class Resolver:
    def __init__(self, settings: Settings, pins: PinSet, node: Node, variables: Variables) -> None:
        self._settings, self._pins, self._node, self._variables = settings, pins, node, variables
        self._archive: Json = variables.raw("image_archive")
        self._cache = Cache(settings.artifact_cache_dir)
        self._built_since = variables.invocation.started if settings.pin_refresh else ""
        self._held = _NOTHING_HELD if settings.pin_refresh else node.held.get(pins.name or "", _NOTHING_HELD)

    def pins_of(self, entry: Entry) -> dict[str, Pin]:
        pins = {}
        for name in entry.components:
            if not (pin := self._pins.pin(entry.key(name), entry.pins.get(name))):
                raise Unavailable(f"{self._settings.pin_set} has no pin for {name}.", "Give it one in pin_overrides.")
            pins[name] = pin
        return pins

    def versions(self, entry: Entry, pins: dict[str, Pin]) -> dict[str, str]:
        """By component, as far as they are known before anything more is installed."""

        def version_of(name: str, pin: Pin) -> str | None:
            if pin.system:
                return self._node.versions.get(entry.components[name][0])
            if pin.tree:
                tree = self._tree(entry)
                return tree.packages.get(pin.package) if isinstance(tree, Manifest) else None
            return pin.version or (None if pin.suite else self._node.packages.get(pin.package))

        return {name: version for name, pin in pins.items() if (version := version_of(name, pin))}

    def components(self, entry: Entry, pins: dict[str, Pin]) -> Components:
        programs: dict[str, list[str]] = defaultdict(list)
        for name, pin in pins.items():
            programs[pin.within or name] += entry.components[name]
        installed, wanted = {}, []
        tree = self._tree(entry) if any(pin.tree for pin in pins.values()) else None
        for name, pin in pins.items():
            key = entry.key(name)
            found = (
                _in_tree(pin, tree, programs[name]) if tree and pin.tree else self._component(key, pin, programs[name])
            )
            if isinstance(found, Installed):
                installed[key] = replace(found, locked=replace(found.locked, unstated_by=self._pins.unstated(key)))
            else:
                wanted.append(found)
        return Components(installed, wanted, tree if isinstance(tree, Manifest) else None)

    def image(self, image: Image) -> Manifest | WantedImage:
        name, recipe = image.name, self._archive | image.recipe
        locked = self._pins.images.get(name)
        if name == AGENT_IMAGE:  # it has to understand today's runner, whichever release wrote the lock
            locked = locked if locked and locked.recipe == _recipe_id(recipe) else None
        elif self._pins.name is None and not locked:
            raise Unavailable(f"The lock has no image {name}.", "Use the lock of a campaign that needed it.")
        if locked and locked.made_from != image.made_from:
            was, now = (origin or "Debian's packages" for origin in (locked.made_from, image.made_from))
            raise Refusal(
                f"The lock's {name} was made from {was}, not {now}."
                " Give the same files and image_ settings as the campaign that wrote the lock."
            )
        if not locked and (held := self._held.images.get(name)) and held.recipe == _recipe_id(recipe):
            locked = held
        found = self._built(name, recipe, locked, [])
        if recipe["kind"] == "tree":
            _check_folders(self._settings)
        if isinstance(found, Manifest) or found.cached:
            return found
        if recipe["kind"] == STORED:
            raise Refusal(
                f"The image {name}, with sha256 {locked and locked.sha256}, is not in the cache, and cannot be built"
                f" again without {image.made_from or 'its recipe'}. Replay a pack that holds its images."
            )
        if self._settings.artifact_offline and (remote := registries.remote(recipe.get("bases", []))):
            raise Refusal(
                f"The cache holds no {name}, for which {remote[0]} would be pulled, and artifact_offline is set."
            )
        return replace(
            found,
            folders=image.folders,
            copies=image.copies,
            file=str(image.file) if image.file else None,
            source=replace(self._obtainable("linux", image.release), kind="source") if image.release else None,
            inputs=[self._input(name, origin) for name, origin in image.inputs.items()],
        )

    def to_hold(self, resolved: Lock) -> Lock | None:
        """The node's lock for this pin set, if it has to change.

        A release is exact in its pin, and an override lasts only as long as it is given, so neither is held.
        """
        if self._pins.name is None:
            return None
        held = self._node.held.get(self._pins.name)
        floating = {
            key: each
            for key, each in resolved.components.items()
            if isinstance(each, lock.Package | lock.UnpackedPackage)
            and key not in self._pins.overrides
            and "@" not in key
        }
        earlier = held or _NOTHING_HELD
        updated = Lock(components=earlier.components | floating, images=earlier.images | resolved.images)
        return None if updated == held else updated

    def _tree(self, entry: Entry) -> Manifest | WantedImage:
        return self.image(runtime_tree(entry, self._pins, self._variables.raw("image_runtimes")))

    def _component(self, key: str, pin: Pin, programs: list[str]) -> Installed | Wanted:
        if pin.within:
            return Installed(lock.Bundled(within=pin.within))
        if pin.system:
            return self._from_system(key, pin, programs)
        if pin.is_release:
            return self._release(key, pin, programs)
        pin = replace(pin, package=pin.instead.get(self._node.suite or "", pin.package))
        if not pin.version:
            pin = self._as_held(key, pin)
        return self._unpacked(key, pin, programs) if pin.suite else self._package(pin, programs)

    def _as_held(self, key: str, pin: Pin) -> Pin:
        """With the version that the node first got, if that was of the same package."""
        held = self._held.components.get(key)
        if isinstance(held, lock.UnpackedPackage) and (held.package, held.suite) == (pin.package, pin.suite):
            return replace(pin, version=held.version, sha256=held.sha256, built=held.built)
        if isinstance(held, lock.Package) and held.package == pin.package and not pin.suite:
            return replace(pin, version=held.version)
        return pin

    def _input(self, name: str, origin: dict[str, str]) -> BuildInput:
        file = origin.get("file") or str(self._cache.by_digest(origin["sha256"]))
        return BuildInput(name=name, file=file, sha256=origin["sha256"], maven=origin.get("maven", ""))

    def _from_system(self, key: str, pin: Pin, programs: list[str]) -> Installed:
        found = self._node.programs.system
        if absent := [name for name in programs if name not in found]:
            raise Unavailable(f"The node has no {absent[0]}, and its pin installs none.", "Use pin_set=portable.")
        digests = {name: found[name].sha256 for name in programs}
        if pin.programs and pin.programs != digests:
            raise Refusal(f"The node's {key} is not the one in the lock. Restore it, or use pin_set=system.")
        return Installed(lock.SystemPrograms(programs=digests), {name: found[name].path for name in programs})

    def _package(self, pin: Pin, programs: list[str]) -> Installed | WantedPackage:
        package, version = pin.package, pin.version
        installed = self._node.packages.get(package)
        if installed is None:
            if not self._node.has_apt:
                raise Unavailable(f"The node has no apt to install {package} with.", "Use pin_set=portable.")
            if rival := next((name for name in pin.conflicts if name in self._node.packages), None):
                raise Unavailable(f"{package} would replace the node's {rival}.", "Use pin_set=portable or system.")
            return WantedPackage(name=f"{package}={version}" if version else package)
        if version and installed != version:
            raise Refusal(
                f"The node has {package} {installed}, but it is locked to {version}."
                f" Put that back with `apt-get install {package}={version}`, or {_REFRESH}."
            )
        found = self._node.programs.packaged
        if absent := [name for name in programs if name not in found]:
            raise Unavailable(f"The package {package} gave no {absent[0]}.", "Reinstall it, or use pin_overrides.")
        digests = {name: found[name].sha256 for name in programs}
        locked = lock.Package(package=package, version=installed, programs=digests)
        return Installed(locked, {name: found[name].path for name in programs})

    def _unpacked(self, key: str, pin: Pin, programs: list[str]) -> Installed | WantedImage:
        package = pin.package
        recipe = self._archive | {"kind": "packages", "suite": pin.suite, "packages": [package]}
        exact = lock.Image(packages={package: pin.version}, sha256=pin.sha256, built=pin.built) if pin.version else None
        found = self._built(key.partition("@")[0], recipe, exact, programs)
        if isinstance(found, WantedImage):
            return found
        version, built = found.packages[package], found.built or ""
        locked = lock.UnpackedPackage(
            package=package, suite=pin.suite, version=version, sha256=found.sha256, built=built
        )
        return Installed(locked, _paths(found))

    def _built(self, name: str, recipe: Json, locked: lock.Image | None, programs: list[str]) -> Manifest | WantedImage:
        wanted = replace(_any_image(recipe, name), locked=locked, built_since=self._built_since, programs=programs)
        return best_image(self._node.store, wanted) or replace(wanted, cached=self._cache.image(wanted) is not None)

    def _release(self, key: str, pin: Pin, programs: list[str]) -> Installed | WantedRelease:
        name = key.partition("@")[0]
        pin = self._cache.with_accepted(name, pin)
        if not pin.checksum and not (name in self._pins.accept_unknown and pin.url):
            raise Unavailable(*unverifiable(name, pin))
        for stored in self._node.store:
            if stored.name == name and pin.checksum in (f"sha256:{stored.sha256}", f"sha512:{stored.sha512}"):
                if set(programs) <= set(stored.programs):
                    return Installed(pin.as_locked(), _paths(stored))
                programs = [*stored.programs, *programs]
        return replace(self._obtainable(name, pin), programs=programs)

    def _obtainable(self, name: str, pin: Pin) -> WantedRelease:
        wanted = wanted_release(name, pin, self._cache)
        is_out_of_reach = self._settings.artifact_offline and not wanted.url.startswith("file:")
        if not wanted.cached and (is_out_of_reach or not wanted.url):
            self._cache.refuse_impostor(wanted)
            why = "artifact_offline is set" if wanted.url else "its pin has no url"
            file = " with ".join(filter(None, [f"{name} {pin.version}", pin.checksum.replace(":", " ")]))
            raise Unavailable(
                f"The cache holds no {file}, and {why}.",
                f"Put {file_name(wanted.url) or 'the file'} into artifact_cache_dir.",
            )
        return wanted


def wanted_release(name: str, pin: Pin, cache: Cache) -> WantedRelease:
    wanted = WantedRelease(name=name, version=pin.version, url=pin.url or "", checksum=pin.checksum)
    file = cache.release(wanted)
    size = file.stat().st_size if file else known_size(name, pin)
    return replace(wanted, cached=file is not None, size=size, download=str(cache.download_path(wanted)))


def image_want(recipe: Json, name: str) -> Json:
    """A filter: what the artifact role needs to build and install an image that no lock holds."""
    return _any_image(recipe, name).to_json()


def locked_image(stored: Manifest, made_from: str) -> lock.Image:
    built = stored.built or ""
    return lock.Image(
        sha256=stored.sha256,
        recipe=stored.recipe.removeprefix(FROM_A_PACK),
        built=built,
        packages=stored.packages,
        made_from=made_from,
        digest=stored.digest,
    )


def _in_tree(pin: Pin, tree: Manifest | WantedImage, programs: list[str]) -> Installed | WantedImage:
    if isinstance(tree, WantedImage):
        return tree
    version = tree.packages.get(pin.package)
    if not version or pin.version not in ("", version):
        asked = f"{pin.package} {pin.version}".strip()
        raise Unavailable(f"The locked image {tree.name} has no {asked}.", "Use pin_set=portable.")
    if absent := [name for name in programs if name not in tree.programs]:
        raise Unavailable(f"The image {tree.name} has no program {absent[0]}.", "Give its file in pin_overrides.")
    locked = lock.TreePackage(package=pin.package, version=version, tree=tree.name)
    return Installed(locked, {name: _paths(tree)[name] for name in programs})


def _check_folders(settings: Settings) -> None:
    for name in ("testbed_prefix", "testbed_disk_dir"):
        if re.match(r"/(etc|usr(?!/local/)|s?bin|lib(64)?)/", f"{getattr(settings, name)}/"):
            raise Refusal(
                f"{name} is under a folder that isobench's own Debian tree covers while its programs run."
                " Choose one under /var, /opt or /usr/local, or use pin_set=packaged."
            )


def _any_image(recipe: Json, name: str) -> WantedImage:
    return WantedImage(name=name, recipe=recipe, recipe_id=_recipe_id(recipe))


def _paths(stored: Manifest) -> dict[str, str]:
    return {name: f"{stored.path}/tree/{place}" for name, place in stored.programs.items()}


def _recipe_id(recipe: Json) -> str:
    return hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()[:12]
